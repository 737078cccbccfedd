import { stat } from 'node:fs/promises';
import type { PreparedLaunch } from '../define/assignment.ts';
import { refuseParameters } from '../define/parameter-values.ts';
import type { Values } from '../define/scope.ts';
import { Redactor } from '../define/secrets.ts';
import type { JobGraph } from '../views/job.ts';
import { Refusal } from '../views/refusal.ts';
import { isMasked } from './vault.ts';

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** A file that an earlier attempt had too is not checked: a step that has completed may have moved it away. */
export async function checkInputFiles({ job, parameters }: PreparedLaunch, earlier: Values = {}): Promise<void> {
  const problems = new Map<string, string>();
  for (const { name, file } of job.parameters) {
    if (file !== 'input' || same(parameters[name], earlier[name])) continue;
    for (const path of [parameters[name]].flat().filter((value) => typeof value === 'string')) {
      const found = await stat(path).catch((error: NodeJS.ErrnoException) => error);
      if (!(found instanceof Error)) {
        if (found.isDirectory()) problems.set(name, `${path} is a folder, not a file.`);
      } else {
        problems.set(
          name,
          found.code === 'ENOENT' ? `There is no file ${path}.` : `Cannot read ${path} (${found.code}).`,
        );
      }
    }
  }
  if (problems.size > 0) throw refuseParameters(job.name, problems);
}

/** The identifying parameters that differ from `earlier` by more than a password. */
export function changedIdentity({ job, parameters }: PreparedLaunch, earlier: Values): string[] {
  const [now, then] = new Redactor().data([parameters, earlier]) as [Values, Values];
  return job.parameters
    .filter(({ name, identifying }) => identifying && name in then && !same(now[name], then[name]))
    .map(({ name }) => name);
}

export function checkSameInstance(launch: PreparedLaunch, earlier: Values): void {
  const changed = changedIdentity(launch, earlier);
  const problem = 'It identifies the instance, so a restart cannot change it. Launch the job with the new value.';
  if (changed.length > 0) throw refuseParameters(launch.job.name, new Map(changed.map((name) => [name, problem])));
}

export function checkSameCode(execution: { job: string; code: string | null }, code: string | undefined): void {
  if (execution.code === code) return;
  const problem = `Its code for ${execution.job} (${code}) differs from that with which the run was launched (${execution.code}).`;
  throw new Refusal('conflict', `${problem} Give servers and workers the same job files.`);
}

/** A masked value that comes back from a page means "as before". Without a "before", it is no value at all. */
export function withoutMasks(job: string, given: Values, earlier: Values = {}): Values {
  const values = Object.fromEntries(
    Object.entries(given).filter(([name, value]) => !isMasked(value) || !(name in earlier)),
  );
  const lost = Object.entries({ ...earlier, ...values }).filter(([, value]) => isMasked(value));
  const problem = 'Give this secret again: the value at hand is masked, or was stored under another BATCHYARD_SECRET.';
  if (lost.length > 0) throw refuseParameters(job, new Map(lost.map(([name]) => [name, problem])));
  return values;
}

/** How the job's steps differ from those of the last attempt, as notices. */
export function changedSteps(before: JobGraph, now: JobGraph): string[] {
  if (same(before.nodes, now.nodes)) return [];
  const only = (graph: JobGraph, other: JobGraph): string =>
    graph.nodes
      .filter(({ name }) => !other.nodes.some((node) => node.name === name))
      .map(({ name }) => `"${name}"`)
      .join(', ');
  const [added, removed] = [only(now, before), only(before, now)];
  const changes = [added && `added ${added}`, removed && `removed ${removed}`].filter(Boolean).join('; ');
  return [
    `The job's steps have changed since the last attempt: ${changes || 'their order, kinds or transitions differ'}. ` +
      'Steps are matched by name, and one with a new name starts from the beginning.',
  ];
}
