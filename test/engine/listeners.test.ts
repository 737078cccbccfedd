import { expect, test } from 'vitest';
import { STEP_EVENTS } from '../../engine/define/listeners.ts';
import { FatalError, TransientError } from '../../engine/index.ts';
import { nothing, raise, rowsUpTo, scratchTarget, sharedWorkshop, upTo } from './workshop.ts';

const shop = sharedWorkshop();

test('before-events and skips go from the job inwards, and the others back out', async () => {
  const heard = [];
  const note = (text) => void heard.push(text);
  const listener = (name, events) => Object.fromEntries(events.map((event) => [event, () => note(`${name}.${event}`)]));
  await shop.runOnce({
    listeners: listener('job', [...STEP_EVENTS, 'beforeJob', 'afterJob']),
    steps: (step) => [
      step
        .chunk('move', { skip: { limit: 1 } })
        .read(() => [1, 2])
        .process((n) => (n === 1 ? raise('Bad') : n))
        .write(() => ({ open: () => note('open'), write: () => note('write'), close: () => note('close') }))
        .listen(listener('step', STEP_EVENTS)),
    ],
  });

  expect(heard.join(' ')).toBe(
    'job.beforeJob job.beforeStep step.beforeStep open job.beforeChunk step.beforeChunk step.onItemError job.onItemError ' +
      'write job.onSkip step.onSkip step.afterChunk job.afterChunk close step.afterStep job.afterStep job.afterJob',
  );
});

test('a failure is heard for the item, the chunk, the step and the job', async () => {
  const error = new FatalError('Broken');
  const heard = {};
  const events = ['onItemError', 'onChunkError', 'afterStep', 'afterJob'];
  await shop.runOnce({
    listeners: Object.fromEntries(events.map((name) => [name, (event) => Object.assign(heard, { [name]: event })])),
    steps: (step) => [
      step
        .chunk('move', { size: 1 })
        .read(() => [1, 2])
        .process((n) => (n === 2 ? raise(error) : n))
        .writeChunk(nothing),
    ],
  });

  expect(heard).toMatchObject({
    onItemError: { step: 'move', phase: 'process', item: 2, error },
    onChunkError: { step: 'move', error },
    afterStep: { status: 'FAILED', error, counts: { writeCount: 1 } },
    afterJob: { status: 'FAILED', exitCode: 'FAILED' },
  });
});

test.each([
  [nothing, 'COMPLETED WITH SKIPS', 'COMPLETED', 'COMPLETED WITH SKIPS'],
  [() => raise('Broken'), 'COMPLETED WITH SKIPS', 'FAILED', 'FAILED'],
  [() => raise('Broken'), 'NO_DATA', 'FAILED', 'NO_DATA'],
])(
  "afterStep's code is kept if it is the more severe, and leaves the status alone (%#)",
  async (work, code, status, exitCode) => {
    const run = await shop.runOnce((step) => [step.tasklet('work', work).listen({ afterStep: () => code })]);
    expect(run).toMatchObject({ status, exitCode, steps: [{ status, exitCode }] });
  },
);

test.each(STEP_EVENTS.filter((event) => event !== 'onChunkError'))(
  'an error in %s fails the step, is not skipped, and costs no record',
  async (event) => {
    const target = scratchTarget('id <> 3');
    const faults = [new TransientError('Busy', { retryAfterSeconds: 0 })];
    const first = await shop.runOnce((step) => [
      step
        .chunk('load', { size: 2, skip: { limit: 9 } })
        .read(() => rowsUpTo(5))
        .process((row) => (faults.length > 0 ? raise(faults.pop()) : row))
        .write(target.writer)
        .listen({ [event]: (_event, { execution }) => execution.attempt === 1 && raise('Deaf') }),
    ]);
    expect(first).toMatchObject({ status: 'FAILED', failure: { message: 'Deaf', step: 'load' } });
    const second = await shop.restart(first);

    expect(target.ids()).toEqual([1, 2, 4, 5]);
    expect([...first.skipped, ...second.skipped]).toMatchObject([{ number: 3 }]);
    expect(second.reconciliation).toMatchObject([{ readCount: 5, writeCount: 4, balanced: true }]);
  },
);

test.each(['onChunkError', 'afterStep'])('an error in %s does not hide the failure that it heard of', async (event) => {
  const run = await shop.runOnce((step) => [
    step
      .chunk('move')
      .read(() => upTo(2))
      .process(() => raise('Broken'))
      .writeChunk(nothing)
      .listen({ [event]: () => raise('Deaf') }),
  ]);
  expect(run.failure).toMatchObject({ message: expect.stringMatching(/^Broken/), record: { number: 1 } });
  expect(JSON.stringify([run.failure.message, run.logs])).toMatch(new RegExp(`${event} failed: .*Deaf`));
});

test('an error in beforeJob fails the run, and one in afterJob shows on it', async () => {
  const steps = (step) => [step.tasklet('work', nothing)];
  const before = await shop.runOnce({ steps, listeners: { beforeJob: () => raise('Deaf') } });
  const after = await shop.runOnce({ steps, listeners: { afterJob: () => raise('Deaf') } });

  expect(before).toMatchObject({ status: 'FAILED', steps: [], failure: { message: 'Deaf' } });
  expect(after).toMatchObject({ status: 'COMPLETED', notices: ['afterJob failed: Deaf'] });
});
