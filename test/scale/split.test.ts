import { expect, test } from 'vitest';
import { gate, rig, rowsUpTo, upTo } from './support.ts';

/** Tasklets that note their calls, and fail while their names are in `failing`. */
async function flow(build, failing = []) {
  const calls = [];
  const job = await rig(() => ({
    steps: (step) =>
      build(step, (name, work = (_scope) => {}) =>
        step.tasklet(name, async (scope) => {
          calls.push(name);
          await work(scope);
          if (failing.includes(name)) throw new Error(`${name} fails`);
        }),
      ),
  }));
  const attempt = async () => {
    calls.length = 0;
    return { ...(await job.run()), calls: calls.toSorted() };
  };
  return { ...job, attempt };
}

test('branches run at the same time, and the next step sees what both left', async () => {
  const [a, b] = [gate(), gate()];
  let seen = {};
  const meet =
    (own, other, key) =>
    async ({ context }) => {
      own.open();
      await other.opened;
      context[key] = true;
    };
  const job = await flow((step, task) => [
    step.split('both', [task('a', meet(a, b, 'a')), [task('b', meet(b, a, 'b')), task('c')]]),
    task('after', ({ context, steps }) => {
      seen = { ...context, steps: Object.keys(steps).sort() };
    }),
  ]);
  expect((await job.attempt()).status).toBe('COMPLETED');
  expect(seen).toEqual({ a: true, b: true, steps: ['both.a', 'both.b', 'both.c'] });
});

test('a failure cancels no other branch, and a restart runs only what is unfinished', async () => {
  const failing = ['a'];
  const job = await flow(
    (step, task) => [
      step.split('both', [
        [task('a'), task('a2')],
        [task('b'), task('b2')],
      ]),
      task('z'),
    ],
    failing,
  );
  const first = await job.attempt();
  expect(first).toMatchObject({ status: 'FAILED', failure: { step: 'both.a' }, calls: ['a', 'b', 'b2'] });
  expect(
    (await job.operator.planRestart(first.id)).steps.map(({ name, action }) => `${name} ${action}`).sort(),
  ).toEqual(['both.a resume', 'both.a2 run', 'both.b pass-over', 'both.b2 pass-over', 'z run']);
  failing.length = 0;
  expect(await job.attempt()).toMatchObject({ status: 'COMPLETED', calls: ['a', 'a2', 'z'] });
});

test('a split that fails into a clean-up step has all its failed branches tried again', async () => {
  const failing = ['a', 'b'];
  const job = await flow(
    (step, task) => [
      step.split('all', [task('a'), task('b'), task('c')]).on('FAILED', task('notify').on('*', step.fail())),
      task('z'),
    ],
    failing,
  );
  expect(await job.attempt()).toMatchObject({ status: 'FAILED', calls: ['a', 'b', 'c', 'notify'] });
  failing.length = 0;
  expect(await job.attempt()).toMatchObject({ status: 'COMPLETED', calls: ['a', 'b', 'z'] });
});

test("each branch's own handling of a failure is kept apart", async () => {
  const failing = ['a', 'b', 'c'];
  const job = await flow(
    (step, task) => [
      step.split('all', [
        task('a').on('FAILED', task('warn a').on('*', step.fail())),
        task('b').on('FAILED', task('warn b').on('*', step.fail())),
        task('c').on('FAILED', step.end()),
      ]),
    ],
    failing,
  );
  expect((await job.attempt()).status).toBe('FAILED');
  failing.length = 0;
  expect(await job.attempt()).toMatchObject({ status: 'COMPLETED', calls: ['a', 'b'] });
});

test('two branches cannot change one key of the context', async () => {
  const count = ({ context }) => {
    context.count = (context.count ?? 0) + 1;
  };
  const job = await flow((step, task) => [step.split('both', [task('a', count), task('b', count)])]);
  expect((await job.attempt()).failure.message).toContain('Two branches of "both" change context.count');
});

test("a rollback in one branch leaves the other's context alone, and both load one SQLite file", async () => {
  let broken = true;
  let totals = {};
  const job = await rig(({ target }) => {
    const load = (step, name, rows) =>
      step
        .chunk(name, { size: 5 })
        .read(() => rows)
        .process(async (row, { context }) => {
          context[name] = (context[name] ?? 0) + 1;
          if (broken && row.id === 23) throw new Error('Not yet');
          return row;
        })
        .write(target.writer);
    const report = ({ context }) => {
      totals = context;
    };
    return {
      steps: (step) => [
        step.split('both', [load(step, 'a', rowsUpTo(50)), load(step, 'b', rowsUpTo(100, 51))]),
        step.tasklet('z', report),
      ],
    };
  });
  expect((await job.run()).status).toBe('FAILED');
  broken = false;
  await job.run();
  expect(totals).toEqual({ a: 50, b: 50 });
  expect(job.target.ids()).toEqual(upTo(100));
});
