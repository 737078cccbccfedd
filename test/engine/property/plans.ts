import fc from 'fast-check';

const often = (weight, value) => ({ weight, arbitrary: fc.constant(value) });

const fate = fc.oneof(often(8, 'good'), often(1, 'filtered'), often(1, 'read'), often(1, 'process'), often(1, 'write'));

const step = fc.record({
  /** What becomes of each record: it is written, filtered, or bad in one phase. */
  fates: fc.array(fate, { maxLength: 14, size: 'max' }),
  size: fc.integer({ min: 1, max: 6 }),
  /** How many skips are allowed beyond those of the step's worst chunk, which must fit for the step to get on. */
  spareSkips: fc.constantFrom(0, 1, 99),
  writer: fc.constantFrom('table', 'statements', 'file'),
  processor: fc.constantFrom('sync', 'async', 'concurrent', 'chunk'),
  listens: fc.boolean(),
  inSubFlow: fc.boolean(),
  /** A decider stands before it, and goes round it in attempts with an even number. */
  optional: fc.boolean(),
  onFailure: fc.constantFrom('nothing', 'fail', 'clean-up', 'go-on', 'end'),
  onSuccess: fc.oneof(often(4, 'go-on'), often(1, 'pause'), often(1, 'jump')),
});

/** Each attempt meets at most one fault, at a record of a step, if it gets there. */
const fault = fc.record({
  step: fc.nat(2),
  at: fc.nat(13),
  kind: fc.constantFrom('read', 'process', 'write', 'passing', 'stop'),
});

/** A job of up to three chunk steps in a loop of one or two rounds, and the faults of its attempts. */
export const plans = fc
  .record({
    steps: fc.array(step, { minLength: 1, maxLength: 3 }),
    rounds: fc.integer({ min: 1, max: 2 }),
    faults: fc.array(fault, { maxLength: 5 }),
  })
  .map(({ steps, rounds, faults }) => ({
    rounds,
    steps: steps.map((one) => ({
      ...one,
      limit: Math.max(0, ...chunksOf(one).map((chunk) => badIn(chunk).length)) + one.spareSkips,
    })),
    faults: faults.map(({ step, at, kind }) => {
      const good = chunksOf(steps[step % steps.length])
        .flat()
        .filter(({ fate }) => fate === 'good');
      return { step: step % steps.length, number: good[at % good.length]?.number, kind };
    }),
  }));

export function chunksOf({ fates, size }) {
  const records = fates.map((fate, index) => ({ number: index + 1, fate }));
  return Array.from({ length: Math.ceil(fates.length / size) }, (_, index) =>
    records.slice(index * size, (index + 1) * size),
  );
}

export const badIn = (chunk) => chunk.filter(({ fate }) => fate !== 'good' && fate !== 'filtered');
