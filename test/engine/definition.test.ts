import { expect, test } from 'vitest';
import { bySpecificity, matchesPattern, mergeExitCodes } from '../../engine/define/exit-code.ts';
import { defineJob } from '../../engine/index.ts';
import { nothing } from './workshop.ts';

const task = (step, name) => step.tasklet(name, nothing);

test.each([
  [() => [], /needs an array of one step or more/],
  [(s) => task(s, 'a'), /needs an array/],
  [(s) => [task(s, 'a'), task(s, 'a')], /Two steps are named "a"/],
  [(s) => [task(s, '')], /"" cannot name a step/],
  [(s) => [task(s, 'a').on('*', 'laod'), task(s, 'load')], /unknown step "laod"\. Did you mean "load"\?/],
  [(s) => [task(s, 'a').on('*', s.stopAndRestart('z'))], /unknown step "z"/],
  [(s) => [task(s, 'a').on('*', s.end()), task(s, 'b')], /"b" can never run/],
  [(s) => [task(s, 'a'), task(s, 'b').on('*', 'a')], /can never end/],
  [(s) => [task(s, 'a').on('X', s.end()).on('X', s.fail())], /two transitions on "X"/],
  [(s) => [s.decide('which', () => 'A')], /Decider "which" leads nowhere/],
  [(s) => [s.flow('inner', [])], /Sub-flow "inner" needs an array/],
  [(s) => [s.flow('inner', [task(s, 'a').on('X', 'b')]), task(s, 'b')], /unknown step "inner.b"/],
  [(s) => [s.chunk('load').read(() => [])], /"load" has no writer/],
  [(s) => [s.chunk('load').read([])], /\.read takes a function/],
  [(s) => [s.chunk('load', { sise: 5 })], /no option "sise"\. Did you mean "size"\?/],
  [(s) => [s.chunk('load', { size: 0 })], /Step "load": size: Must be at least 1/],
  [(s) => [s.chunk('load', { skip: {} })], /Give a limit or a share/],
  [(s) => [task(s, 'a').listen({ afterstep: nothing })], /Did you mean "afterStep"\?/],
  [(s) => [s.job('child', 'other-job')], /pass the job itself/],
  [(s) => [task(s, 'a').on(1, s.end())], /Step "a": \.on takes an exit code/],
  [(s) => [task(s, 'a').on('FAILED', s.fail)], /Step "a": \.on takes .*step\.fail\(\)/],
  [(s) => [task(s, 'a').on('FAILED')], /Step "a": \.on takes/],
  [(s) => [task(s, 'a').on('*', s.end(0))], /An exit code is one line/],
  [
    (s, notify = task(s, 'notify')) => [
      task(s, 'a').on('X', notify.on('*', s.end())).on('Y', notify.on('*', s.fail())),
    ],
    /"notify" is given transitions or listeners in two places/,
  ],
])('a wrong job is refused as it is defined (%#)', (steps, message) => {
  expect(() => defineJob({ name: 'job', steps })).toThrow(message);
});

test.each([
  [{ name: 'two words' }, /name: Use up to 100 letters/],
  [{ parameters: { day: 'string' } }, /parameters: Expected z\.object/],
  [{ restartible: false }, /Did you mean "restartable"\?/],
  [{ restartable: false, autoRestarts: 1 }, /is not restartable/],
])('wrong options of a job are refused (%#)', (options, message) => {
  expect(() => defineJob({ name: 'job', steps: (step) => [task(step, 'a')], ...options })).toThrow(message);
});

test('a pattern matches the whole exit code, in its letter case', () => {
  const matches = (pattern) =>
    ['CAT', 'COUNT', 'CT', 'cat', 'CATS', 'C.T'].filter((code) => matchesPattern(pattern, code));

  expect(matches('C*T')).toEqual(['CAT', 'COUNT', 'CT', 'C.T']);
  expect(matches('C?T')).toEqual(['CAT', 'C.T']);
  expect(matches('C.T')).toEqual(['C.T']);
});

test('patterns are tried from the most specific', () => {
  const order = ['FAILED', 'FAIL??', '*AIL*', 'FAIL*', 'F*', '*'];
  expect(order.toReversed().sort(bySpecificity)).toEqual(order);
});

test.each([
  ['COMPLETED', 'COMPLETED WITH SKIPS', 'COMPLETED WITH SKIPS'],
  ['FAILED', 'COMPLETED WITH SKIPS', 'FAILED'],
  ['FAILED', 'NO_DATA', 'NO_DATA'],
  ['NOOP', 'STOPPED', 'STOPPED'],
])('%s and %s merge to %s', (a, b, merged) => {
  expect([mergeExitCodes(a, b), mergeExitCodes(b, a)]).toEqual([merged, merged]);
});
