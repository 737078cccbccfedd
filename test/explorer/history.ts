import { save } from '../../engine/define/saved.ts';
import { createExplorer } from '../../engine/operate/explorer.ts';
import { indexParameters } from '../../engine/repository/parameter-index.ts';
import { freshRepository } from '../support/repositories.ts';

export const START = Date.UTC(2026, 0, 1);
export const minute = (count) => new Date(START + count * 60_000);

export const graph = { start: 'load', nodes: [], undo: null };

/** An explorer, and ways to put any history behind it without running jobs. */
export async function freshHistory(kind, registered = []) {
  const repository = await freshRepository(kind);
  const { db } = repository;
  const explorer = createExplorer({ repository, registry: { list: async () => registered, find: undefined } });
  let serial = 0;

  async function addExecution({
    job = 'sales',
    status = 'COMPLETED',
    parameters = {},
    after,
    steps = [],
    ...rest
  } = {}) {
    const createdAt = rest.createdAt ?? minute(serial);
    const key = String(serial++);
    if (after) await db.jobExecution.update({ where: { id: after.id }, data: { latest: false } });
    const execution = await db.jobExecution.create({
      data: {
        instanceId: after?.instanceId ?? (await db.jobInstance.create({ data: { job, key, run: 1 } })).id,
        job,
        attempt: (after?.attempt ?? 0) + 1,
        round: after?.round ?? 1,
        status,
        exitCode: status,
        startedBy: 'ann',
        startedVia: 'cli',
        createdAt,
        startedAt: createdAt,
        endedAt: /^START|STOPPING/.test(status) ? null : new Date(createdAt.getTime() + 1000),
        restartable: true,
        owner: 'test',
        parameters: JSON.stringify(parameters),
        identifying: JSON.stringify(Object.keys(parameters).slice(0, 1)),
        graph: JSON.stringify(graph),
        ...rest,
      },
    });
    await indexParameters(db, execution, parameters);
    const added = [];
    for (const step of steps) added.push(await addStep(execution, step));
    return { ...execution, steps: added };
  }

  function addStep(execution, { ms = 1000, ...fields } = {}) {
    return db.stepExecution.create({
      data: {
        executionId: execution.id,
        ordinal: serial++,
        name: 'load',
        kind: 'chunk',
        pass: 1,
        status: execution.status,
        exitCode: execution.status,
        startedAt: execution.createdAt,
        endedAt: execution.endedAt && new Date(execution.createdAt.getTime() + ms),
        checkpointId: `${execution.instanceId}/${execution.round}/${fields.name}`,
        ...fields,
      },
    });
  }

  /** A skipped record for each of `seqs`, the number of its chunk. */
  async function addSkips(step, cause, seqs, fields = {}) {
    const owner = { executionId: step.executionId, stepId: step.id };
    const group = await db.skipGroup.create({ data: { ...owner, phase: 'process', cause, count: seqs.length } });
    await db.skippedRecord.createMany({
      data: seqs.map((seq) => ({
        ...owner,
        groupId: group.id,
        seq,
        number: seq,
        source: 'sales.csv',
        line: seq + 1,
        message: cause,
        content: JSON.stringify(`${seq},\0`),
        errors: JSON.stringify([{ name: 'Error', message: cause }]),
        record: save({ id: BigInt(seq) }),
        ...fields,
      })),
    });
    return group;
  }

  function addLogs(execution, lines) {
    const defaults = { executionId: execution.id, at: execution.createdAt, level: 'info', stream: 'log', message: '' };
    return db.logLine.createMany({ data: lines.map((line) => ({ ...defaults, ...line })) });
  }

  return { repository, db, explorer, addExecution, addStep, addSkips, addLogs };
}

/** Follows `next` to the end. */
export async function everyItem(fetchPage, limit = 2) {
  const items = [];
  let after: string | undefined;
  do {
    const page = await fetchPage({ limit, after });
    items.push(...page.items);
    after = page.next ?? undefined;
  } while (after);
  return items;
}

export const idsOf = (items) => items.map(({ id }) => id);
export const refusal = (code) => ({ body: { code } });
