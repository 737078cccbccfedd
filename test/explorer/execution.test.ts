import { describe, expect, it } from 'vitest';
import { saveCheckpoint } from '../../engine/define/checkpoint.ts';
import { save } from '../../engine/define/saved.ts';
import { ExecutionDetail, StepDetail } from '../../engine/views/execution.ts';
import { PartitionPage } from '../../engine/views/partitions.ts';
import { SkipGroup, SkippedRecord } from '../../engine/views/skipped.ts';
import { repositoryKinds } from '../support/repositories.ts';
import { everyItem, freshHistory, idsOf, refusal } from './history.ts';

describe.each(repositoryKinds)('one execution on %s', (kind) => {
  it("sums a step over the instance's attempts since it was started over", async () => {
    const { db, explorer, addExecution, addStep, addSkips } = await freshHistory(kind);
    const wrong = await addExecution({ status: 'FAILED', steps: [{ readCount: 7, writeCount: 7 }] });
    const partial = { readCount: 10, writeCount: 7, filterCount: 1, processSkipCount: 2, partitionCount: 1 };
    const first = await addExecution({ after: wrong, round: 2, status: 'STOPPED', steps: [partial] });
    const partition = await addStep(first, {
      ...partial,
      name: 'load:1',
      parentId: first.steps[0].id,
      checkpointSeq: 2,
    });
    const group = await addSkips(partition, 'Bad price', [1, 2]);
    await db.skipGroup.update({ where: { id: group.id }, data: { replayedCount: 2 } });
    const steps = [
      { readCount: 2 ** 32, writeCount: 2 ** 32 },
      { name: 'announce', kind: 'tasklet' },
    ];
    const second = await addExecution({ after: first, steps, context: save({ values: { total: 5n } }) });

    const detail = await explorer.execution(second.id);
    expect(ExecutionDetail.parse(detail)).toEqual(detail);
    expect(detail.context).toEqual({ total: '5' });
    expect(detail.steps.map((step) => step.name)).toEqual(['load', 'announce']);
    expect(detail.attempts.map((attempt) => [attempt.id, attempt.startedOver, attempt.readCount])).toEqual([
      [wrong.id, false, 7],
      [first.id, true, 10],
      [second.id, false, 2 ** 32],
    ]);
    expect(detail.reconciliation).toMatchObject([
      { step: 'load', attempts: 2, readCount: 2 ** 32 + 10, complete: true, balanced: true, replayedCount: 2 },
    ]);
    expect((await explorer.execution(wrong.id)).reconciliation).toMatchObject([{ readCount: 7, complete: false }]);
  });

  it('marks the partitions that take far longer than the others, and finds those that failed', async () => {
    const { explorer, addExecution, addStep } = await freshHistory(kind);
    const execution = await addExecution({ steps: [{ partitionCount: 7 }] });
    const parentId = execution.steps[0].id;
    const add = (name, fields) => addStep(execution, { name, parentId, ...fields });
    const names = async (only) =>
      (await everyItem((page) => explorer.partitions(execution.id, parentId, { only, ...page }), 1)).map(
        ({ name }) => name,
      );
    const summary = async () => PartitionPage.parse(await explorer.partitions(execution.id, parentId)).summary;

    await add('stuck', { status: 'STARTED', endedAt: null });
    expect(await summary()).toMatchObject({ medianMs: null, running: 1, stragglers: 0 });
    await add('a', { ms: 2000 });
    expect(await summary()).toMatchObject({ medianMs: null, stragglers: 0 });
    for (const [name, ms] of Object.entries({ b: 1900, slow: 4100, c: 1800, d: 3900 })) await add(name, { ms });
    await add('broken', { status: 'FAILED', ms: 5 });

    expect(await summary()).toEqual({ completed: 5, running: 1, failed: 1, stragglers: 2, medianMs: 2000 });
    expect(await names('stragglers')).toEqual(['stuck', 'slow']);
    expect(await names('failed')).toEqual(['broken']);
    expect(await names('running')).toEqual(['stuck']);
    const { items } = await explorer.partitions(execution.id, parentId, { limit: 2 });
    expect(items.map(({ straggler }) => straggler)).toEqual([true, false]);
  });

  it("shows a step's checkpoint, its partitions, and what is usual for it", async () => {
    const { explorer, addExecution, addStep } = await freshHistory(kind);
    for (const ms of [1000, 2000, 90_000]) await addExecution({ steps: [{ ms, recordsPerSecond: ms / 10 }] });
    await addExecution({ status: 'FAILED', steps: [{ ms: 1 }] });
    const checkpoint = saveCheckpoint({ reader: { offset: 9n }, state: { seen: new Set([1]) }, context: { total: 2 } });
    const execution = await addExecution({
      context: save({ values: { day: 1, total: 0 } }),
      steps: [{ checkpoint, partitionCount: 5 }],
    });
    const stepId = execution.steps[0].id;
    const partitions = [];
    for (const name of 'abcde') partitions.push(await addStep(execution, { name, parentId: stepId }));

    const step = await explorer.step(execution.id, stepId);
    expect(StepDetail.parse(step)).toEqual(step);
    expect(step).toMatchObject({ position: { offset: '9' }, state: { seen: [1] }, context: { day: 1, total: 2 } });
    expect(step.usual).toEqual({ durationMs: 2000, recordsPerSecond: 200, runs: 3 });
    expect(idsOf(await everyItem((page) => explorer.partitions(execution.id, stepId, page)))).toEqual(
      idsOf(partitions),
    );
    await expect(explorer.step(1, stepId)).rejects.toMatchObject(refusal('not-found'));
  });

  it('filters and pages its log', async () => {
    const { explorer, addExecution, addStep, addLogs } = await freshHistory(kind);
    const execution = await addExecution({ steps: [{ partitionCount: 1 }, { name: 'announce' }] });
    const [load, announce] = execution.steps;
    const partition = await addStep(execution, { parentId: load.id });
    await addLogs(await addExecution(), [{ message: 'of another run' }]);
    await addLogs(execution, [
      { message: 'a', level: 'debug' },
      { message: 'b', level: 'warn', stepId: load.id },
      { message: 'c', stepId: partition.id },
      { message: 'd', level: 'error', stepId: announce.id },
    ]);
    const messages = async (query) =>
      (await everyItem((page) => explorer.logs(execution.id, { ...query, ...page }), 1))
        .map((line) => line.message)
        .join('');
    expect(await messages({})).toBe('abcd');
    expect(await messages({ order: 'newest' })).toBe('dcba');
    expect(await messages({ level: 'warn' })).toBe('bd');
    expect(await messages({ stepId: load.id })).toBe('bc');
    expect(await messages({ stepId: announce.id })).toBe('d');
  });

  it('searches its log for plain text in any letter case', async () => {
    const { explorer, addExecution, addLogs } = await freshHistory(kind);
    const execution = await addExecution();
    const lines = [
      '100% done',
      '1000 done',
      'a_b',
      'aXb',
      'CAFÉ Ärger',
      'cafe',
      'ΟΔΟΣ',
      'οδος',
      'x[1]*?\\d^.(',
      'one\ntwo 😀',
    ];
    await addLogs(
      execution,
      lines.map((message) => ({ message })),
    );
    const found = async (search) => (await explorer.logs(execution.id, { search })).items.map((line) => line.message);
    expect(await found('0%')).toEqual(['100% done']);
    expect(await found('A_B')).toEqual(['a_b']);
    expect(await found('café ä')).toEqual(['CAFÉ Ärger']);
    expect(await found('οδοσ')).toEqual(['ΟΔΟΣ', 'οδος']);
    expect(await found('TWO 😀')).toEqual(['one\ntwo 😀']);
    expect(await found('\0')).toEqual([]);
    for (const search of [...'[]*?\\^.(', '\\D', '[1]']) expect(await found(search)).toEqual(['x[1]*?\\d^.(']);
  });

  it('lists only the skipped records whose chunks have committed', async () => {
    const { explorer, addExecution, addStep, addSkips } = await freshHistory(kind);
    const execution = await addExecution({
      status: 'FAILED',
      steps: [{ checkpointSeq: 3 }, { name: 'split', partitionCount: 1 }],
    });
    const [load, split] = execution.steps;
    const partition = await addStep(execution, { name: 'split:1', parentId: split.id, checkpointSeq: 9 });
    const price = await addSkips(load, 'Bad price', [1, 3, 4]);
    await addSkips(load, 'Not committed', [5]);
    const date = await addSkips(partition, 'Bad date', [7, 8]);

    const numbers = async (query, id = execution.id) =>
      (await everyItem((page) => explorer.skipped(id, { ...query, ...page }), 1)).map((record) => record.number);
    expect(await numbers({})).toEqual([1, 3, 7, 8]);
    expect(await numbers({ groupId: price.id })).toEqual([1, 3]);
    expect(await numbers({ stepId: load.id })).toEqual([1, 3]);
    expect(await numbers({ stepId: split.id })).toEqual([7, 8]);
    expect(await numbers({ stepId: load.id, groupId: date.id })).toEqual([]);
    expect(await numbers({ groupId: price.id }, (await addExecution()).id)).toEqual([]);

    const [record] = (await explorer.skipped(execution.id)).items;
    expect(SkippedRecord.parse(record)).toEqual(record);
    expect(record).toMatchObject({ step: 'load', line: 2, content: '1,\0', record: { id: '1' }, replay: null });
    const groups = await everyItem((page) => explorer.skipGroups(execution.id, page), 1);
    expect(groups.map((group) => SkipGroup.parse(group))).toMatchObject([
      { cause: 'Bad price', count: 2, obstacle: null },
      { cause: 'Bad date', count: 2, step: 'split:1' },
    ]);
  });
});
