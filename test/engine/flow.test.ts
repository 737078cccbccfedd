import { describe, expect, test } from 'vitest';
import { z } from '../../engine/index.ts';
import { repositoryKinds } from '../support/repositories.ts';
import {
  failsUntil,
  namesOf,
  nothing,
  pathOf,
  raise,
  rowsUpTo,
  scratchTarget,
  sharedWorkshop,
  upTo,
} from './workshop.ts';

const task = (step, name) => step.tasklet(name, nothing);
const endsWith = (step, name, code) => step.tasklet(name, ({ setExitCode }) => setExitCode(code));
const broken = (step, name) => step.tasklet(name, () => raise(`${name} broke`));

describe('one attempt', () => {
  const shop = sharedWorkshop();

  test.each([
    [
      'a sequence ends at its first failure',
      (s) => [task(s, 'a'), broken(s, 'b'), task(s, 'c')],
      'a b',
      'FAILED FAILED',
    ],
    [
      "a code with no transition goes on, and the last is the job's",
      (s) => [endsWith(s, 'a', 'X'), endsWith(s, 'b', 'Y')],
      'a b',
      'COMPLETED Y',
    ],
    [
      'the most specific pattern wins',
      (s) => [endsWith(s, 'a', 'NO_DATA').on('*', 'b').on('NO_*', 'c'), task(s, 'b'), task(s, 'c')],
      'a c',
      'COMPLETED COMPLETED',
    ],
    [
      'end completes after a failure',
      (s) => [broken(s, 'a').on('FAILED', s.end('GAVE_UP')), task(s, 'b')],
      'a',
      'COMPLETED GAVE_UP',
    ],
    [
      'fail fails after a success',
      (s) => [endsWith(s, 'a', 'EMPTY').on('EMPTY', s.fail()), task(s, 'b')],
      'a',
      'FAILED FAILED',
    ],
    [
      'a step that is only a target ends the flow',
      (s) => [broken(s, 'a').on('FAILED', task(s, 'mend')), task(s, 'b')],
      'a mend',
      'COMPLETED COMPLETED',
    ],
    [
      'a job that runs no step is a NOOP',
      (s) => [
        s
          .decide('d', () => 'NO')
          .on('NO', s.end())
          .on('*', task(s, 'a')),
      ],
      '',
      'COMPLETED NOOP',
    ],
    [
      "a sub-flow's end is matched outside it",
      (s) => [
        s.flow('f', [task(s, 'a').on('COMPLETED', s.end('EARLY')), task(s, 'b')]).on('EARLY', 'd'),
        task(s, 'c'),
        task(s, 'd'),
      ],
      'f.a d',
      'COMPLETED COMPLETED',
    ],
    [
      "a sub-flow's failure is matched outside it",
      (s) => [s.flow('f', [broken(s, 'a'), task(s, 'b')]).on('FAILED', 'd'), task(s, 'c'), task(s, 'd')],
      'f.a d',
      'COMPLETED COMPLETED',
    ],
    [
      'a sub-flow can be used twice, and nested',
      (s, both = (s) => [task(s, 'a'), task(s, 'b')]) => [s.flow('f', both), s.flow('g', [s.flow('h', both)])],
      'f.a f.b g.h.a g.h.b',
      'COMPLETED COMPLETED',
    ],
    [
      'startLimit ends a loop',
      (s) => [s.tasklet('a', nothing, { startLimit: 3 }).on('COMPLETED', 'a')],
      'a a a',
      'FAILED FAILED',
    ],
  ])('%s', async (_name, steps, path, end) => {
    const run = await shop.runOnce(steps);
    expect([namesOf(run), `${run.status} ${run.exitCode}`]).toEqual([path, end]);
  });

  test.each([
    [() => 'ODD', 'Decider "which" gave "ODD", which no transition matches.'],
    [() => raise('No calendar'), 'No calendar'],
    [() => true, 'An exit code is one line of up to 100 characters, not true.'],
  ])('a decider that goes wrong fails the job (%#)', async (decide, message) => {
    const run = await shop.runOnce((step) => [step.decide('which', decide).on('EVEN', step.end())]);
    expect(run).toMatchObject({ status: 'FAILED', steps: [], failure: { step: 'which', message } });
  });

  test('a failure that the flow has dealt with is ABANDONED once the job completes', async () => {
    const run = await shop.runOnce((step) => [broken(step, 'a').on('FAILED', 'b'), task(step, 'b')]);
    expect(run.steps[0]).toMatchObject({ status: 'ABANDONED', exitCode: 'FAILED', failure: { message: 'a broke' } });
  });

  test('a loop that comes back to a failed step resumes it', async () => {
    const target = scratchTarget();
    const run = await shop.runOnce((step) => [
      step
        .chunk('load', { size: 2 })
        .read(() => rowsUpTo(5))
        .process((row, { steps }) => (row.id === 3 && !steps.mend ? raise('Not yet') : row))
        .write(target.writer)
        .on('FAILED', task(step, 'mend').on('*', 'load')),
    ]);
    expect(namesOf(run)).toBe('load mend load');
    expect(target.ids()).toEqual(upTo(5));
  });
});

describe.each(repositoryKinds)('a restart on %s', (kind) => {
  const shop = sharedWorkshop(kind);

  test('runs a failed step again although a clean-up step followed it', async () => {
    const first = await shop.runOnce((step) => [
      step.tasklet('load', failsUntil(2)).on('FAILED', task(step, 'notify').on('*', step.fail())),
      task(step, 'report'),
    ]);
    expect(first).toMatchObject({ status: 'FAILED', failure: { step: 'load', message: 'Not yet' } });
    expect(pathOf(first)).toEqual(['load FAILED', 'notify COMPLETED']);
    expect(pathOf(await shop.restart(first))).toEqual(['load COMPLETED', 'report COMPLETED']);
  });

  test('leaves alone a failure that was dealt with, when a later step has failed', async () => {
    const first = await shop.runOnce((step) => [
      step.tasklet('fast', failsUntil(2)).on('FAILED', 'slow').on('*', step.end()),
      step.tasklet('slow', failsUntil(2)),
    ]);
    expect(pathOf(await shop.restart(first))).toEqual(['slow COMPLETED']);
  });

  test('neither blames nor reopens a failure that a loop has mended', async () => {
    const first = await shop.runOnce((step) => [
      step
        .tasklet('load', ({ steps }) => steps.mend ?? raise('Not yet'))
        .on('FAILED', task(step, 'mend').on('*', 'load')),
      step
        .decide('which', ({ execution }) => `WAY ${execution.attempt}`)
        .on('WAY 1', 'check')
        .on('*', task(step, 'other')),
      step
        .tasklet('check', ({ execution, setExitCode }) => execution.attempt === 1 && setExitCode('BAD'), {
          allowStartIfComplete: true,
        })
        .on('BAD', step.fail()),
    ]);
    expect(first.failure.message).toBe('The flow fails when "check" ends with BAD.');
    expect(namesOf(await shop.restart(first))).toBe('check');
  });

  test('goes on within a loop', async () => {
    const first = await shop.runOnce({
      context: z.object({ rounds: z.int().default(0) }),
      steps: (step) => [
        task(step, 'A'),
        step.tasklet('B', (scope) => scope.context.rounds === 1 && failsUntil(2)(scope)),
        step.tasklet('C', ({ context }) => void context.rounds++),
        step
          .decide('again', ({ context }) => (context.rounds < 3 ? 'YES' : 'NO'))
          .on('YES', 'A')
          .on('NO', step.end()),
      ],
    });
    expect([namesOf(first), namesOf(await shop.restart(first))]).toEqual(['A B C A B', 'B C A B C']);
  });

  test('keeps a decision that a step has followed, and makes afresh one that none has', async () => {
    const decider = (step) =>
      step.decide('which', ({ execution }) => `WAY ${execution.attempt}`).on('WAY 2', task(step, 'second'));
    const followed = await shop.runOnce((step) => [decider(step).on('WAY 1', step.tasklet('first', failsUntil(2)))]);
    const open = await shop.runOnce((step) => [decider(step).on('WAY 1', step.fail())]);

    expect(namesOf(await shop.restart(followed))).toBe('first');
    expect(namesOf(await shop.restart(open))).toBe('second');
  });

  test('passes a stop point, and does not stop there again', async () => {
    const first = await shop.runOnce((step) => [
      task(step, 'prepare').on('COMPLETED', step.stopAndRestart('pay')),
      task(step, 'never'),
      step.tasklet('pay', failsUntil(3)),
    ]);
    expect([first.status, ...pathOf(first)]).toEqual(['STOPPED', 'prepare COMPLETED']);
    expect(pathOf(await shop.restart(first))).toEqual(['pay FAILED']);
    expect(pathOf(await shop.restart(first))).toEqual(['pay COMPLETED']);
  });

  test('goes on inside a sub-flow', async () => {
    const first = await shop.runOnce((step) => [
      step.flow('f', [task(step, 'a'), step.tasklet('b', failsUntil(2))]),
      task(step, 'c'),
    ]);
    expect(namesOf(await shop.restart(first))).toBe('f.b c');
  });

  test('is foretold by its plan', async () => {
    const first = await shop.runOnce((step) => [
      task(step, 'a'),
      step.tasklet('b', nothing, { allowStartIfComplete: true }),
      step.tasklet('c', failsUntil(2)),
      task(step, 'd'),
    ]);
    const { steps } = await shop.operator.planRestart(first.id);
    expect(steps.map(({ action }) => action)).toEqual(['pass-over', 'run-again', 'resume', 'run']);
  });
});
