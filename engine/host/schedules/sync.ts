import type { JobRegistry } from '../../operate/contracts.ts';
import { firstFiring } from '../../operate/schedules/schedules.ts';
import type { Repository, Schedule } from '../../repository/repository.ts';
import {
  addSchedule,
  changeSchedules,
  fieldsOf,
  findSchedules,
  ruleOf,
  unlessTaken,
} from '../../repository/unattended/schedules.ts';
import type { DeclaredSchedule, Rule } from '../../views/schedule.ts';

const timesOf = (rule: Rule): string => (rule.kind === 'cron' ? `${rule.cron} ${rule.timeZone}` : '');

/**
 * Copies the schedules of job files into the repository. A server overwrites or retires one only at its start, or when
 * its own files change, so that old and new servers do not undo each other during a deployment.
 */
export function scheduleSync(repository: Repository, registry: JobRegistry): () => Promise<void> {
  const written = new Map<string, string>();

  async function write(job: string, declared: DeclaredSchedule, row: Schedule | undefined): Promise<void> {
    const now = await repository.now();
    const { nextAt, ...fields } = fieldsOf(declared, firstFiring(declared.rule, now));
    if (row) {
      const keepsPlace = timesOf(ruleOf(row)) === timesOf(declared.rule);
      await changeSchedules(repository, { id: row.id }, { ...fields, retired: false, ...(!keepsPlace && { nextAt }) });
    } else if (!(await unlessTaken(addSchedule(repository, { ...fields, nextAt, job, createdAt: now })))) {
      // The file wins over a namesake from the console, which is kept under a longer name.
      const namesake = { job, name: declared.name, createdBy: { not: null } };
      await changeSchedules(repository, namesake, { name: `${declared.name} (before ${now.toISOString()})` });
    }
  }

  return async () => {
    const jobs = await registry.list();
    const rows = new Map<string, Schedule[]>();
    for (const row of await findSchedules(repository, { createdBy: null }))
      rows.set(row.job, [...(rows.get(row.job) ?? []), row]);
    const wanted = new Map(jobs.flatMap(({ name, definition }) => (definition ? [[name, definition.schedules]] : [])));
    // A file that does not load may hold any job, whose firings must go on being recorded.
    if (jobs.every(({ definition }) => definition))
      for (const job of rows.keys()) wanted.set(job, wanted.get(job) ?? []);

    for (const [job, schedules] of wanted) {
      const text = JSON.stringify(schedules);
      const changed = written.get(job) !== text;
      const stored = rows.get(job) ?? [];
      for (const declared of schedules) {
        const row = stored.find(({ name }) => name === declared.name);
        if (changed || !row || row.retired) await write(job, declared, row);
      }
      const gone = stored.filter((row) => !row.retired && !schedules.some(({ name }) => name === row.name));
      if (changed && gone.length > 0)
        await changeSchedules(repository, { id: { in: gone.map(({ id }) => id) } }, { retired: true });
      written.set(job, text);
    }
  };
}
