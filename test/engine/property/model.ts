import { badIn, chunksOf } from './plans.ts';

const COUNTERS = {
  good: 'writeCount',
  filtered: 'filterCount',
  read: 'readSkipCount',
  process: 'processSkipCount',
  write: 'writeSkipCount',
};
export const COUNTED = ['readCount', 'commitCount', ...Object.values(COUNTERS)];

/**
 * What a plan's attempts must do. The engine finds its place again by walking the flow from the top, so the model does
 * it the other way: it keeps a cursor, which simply stays where it is between attempts.
 */
export function predict(plan) {
  const outputs = plan.steps.map(() => []);
  /** A file shows only once its step has completed. */
  const drafts = plan.steps.map(() => []);
  const chunksDone = plan.steps.map(() => 0);
  const cleanedUp = new Set();
  const context = { round: 0, processed0: 0, processed1: 0, processed2: 0 };
  const cursor = { step: 0, at: 'decider' };
  const attempts = [];

  function runStep(index, attempt) {
    const step = plan.steps[index];
    const counts = Object.fromEntries(COUNTED.map((name) => [name, 0]));
    const end = (status) => attempt.steps.push({ name: `s${index}`, status, ...counts }) && status;
    let skips = 0;
    for (const chunk of chunksOf(step).slice(chunksDone[index])) {
      if (attempt.stopping) return end('STOPPED');
      const { fault } = attempt;
      const kind =
        fault?.step === index && chunk.some(({ number }) => number === fault.number) ? fault.kind : undefined;
      if (kind === 'read' || kind === 'process' || kind === 'write') return end('FAILED');
      skips += badIn(chunk).length;
      if (skips > step.limit) return end('FAILED');

      attempt.stopping = kind === 'stop';
      chunksDone[index]++;
      counts.commitCount++;
      for (const { number, fate } of chunk) {
        counts[COUNTERS[fate]]++;
        if (fate !== 'read') counts.readCount++;
        if (fate === 'good' || fate === 'write') context[`processed${index}`]++;
        if (fate === 'good') (step.writer === 'file' ? drafts : outputs)[index].push(number);
        else if (fate !== 'filtered') attempt.skipped.push(`s${index} ${fate} ${number}`);
      }
    }
    chunksDone[index] = 0;
    outputs[index].push(...drafts[index].splice(0));
    return end('COMPLETED');
  }

  /** Moves the cursor on by one node. Gives the attempt's status if that ends it. */
  function advance(attempt) {
    const goTo = (step, at = 'decider') => void Object.assign(cursor, { step, at });
    const step = plan.steps[cursor.step];
    if (attempt.stopping) return 'STOPPED';
    if (!step) return ++context.round < plan.rounds ? goTo(0) : 'COMPLETED';
    if (cursor.at === 'decider')
      return step.optional && attempt.number % 2 === 0 ? goTo(cursor.step + 1) : goTo(cursor.step, 'step');

    const status = runStep(cursor.step, attempt);
    if (status === 'STOPPED') return status;
    if (status === 'COMPLETED') {
      goTo(cursor.step + (step.onSuccess === 'jump' ? 2 : 1));
      return step.onSuccess === 'pause' ? 'STOPPED' : undefined;
    }
    if (step.onFailure === 'go-on') return goTo(cursor.step + 1);
    if (step.onFailure === 'clean-up' && !cleanedUp.has(cursor.step)) {
      cleanedUp.add(cursor.step);
      attempt.steps.push({ name: `clean${cursor.step}`, status: 'COMPLETED' });
    }
    return step.onFailure === 'end' ? 'COMPLETED' : 'FAILED';
  }

  while (attempts.at(-1)?.status !== 'COMPLETED') {
    const attempt = {
      number: attempts.length + 1,
      fault: plan.faults[attempts.length],
      steps: [],
      skipped: [],
      stopping: false,
    };
    let status = advance(attempt);
    while (!status) status = advance(attempt);
    attempts.push({ status, steps: attempt.steps, skipped: attempt.skipped });
  }
  return { attempts, outputs, context };
}
