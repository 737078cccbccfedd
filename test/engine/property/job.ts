import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { DataError, FatalError, jsonLinesWriter, sqlWriter, TransientError, z } from '../../../engine/index.ts';
import { nothing, raise } from '../workshop.ts';

/** The real job for a plan. Its steps write to the table `items`, or to files in the folder. */
export function jobFor(plan, { url, folder, stopNow }) {
  const published = plan.steps.map(() => []);
  const passed = new Set();

  function chunkStep(step, index) {
    const { fates, size, limit, writer, processor, listens } = plan.steps[index];
    const path = join(folder, `${index}.jsonl`);
    const stopsDue = new Set();
    const meets = (kind, number, { execution }) => {
      const fault = plan.faults[execution.attempt - 1];
      return fault?.kind === kind && fault.step === index && fault.number === number;
    };
    const breakDown = (kind, number, scope) => meets(kind, number, scope) && raise(new FatalError(`Down in ${kind}`));

    const reader = (scope) => {
      let position = 0;
      return {
        open(saved = 0) {
          position = saved;
        },
        read(count) {
          const batch = { items: [], rejects: [], position: Math.min(position + count, fates.length) };
          for (let number = position + 1; number <= batch.position; number++) {
            breakDown('read', number, scope);
            const origin = { source: 'plan', content: `${number}`, record: number };
            if (fates[number - 1] !== 'read') batch.items.push(number);
            else batch.rejects.push({ index: batch.items.length, origin, error: new DataError('Unreadable') });
          }
          if (position === fates.length) return null;
          position = batch.position;
          return batch;
        },
      };
    };

    const process = (number, scope) => {
      const fate = fates[number - 1];
      breakDown('process', number, scope);
      if (meets('stop', number, scope)) stopsDue.add(scope.execution.id);
      if (fate === 'process') throw new DataError('Unfit');
      if (fate === 'filtered') return null;
      scope.context[`processed${index}`]++;
      return { step: index, id: fate === 'write' ? -number : number };
    };

    /** Fails only after the rows are written, so that there is something to undo. */
    const afterWrite = (rows, scope) => {
      for (const { id } of rows) {
        if (id < 0) throw new DataError('Refused');
        breakDown('write', id, scope);
        if (meets('passing', id, scope) && !passed.has(scope.execution.id)) {
          passed.add(scope.execution.id);
          throw new TransientError('Busy', { retryAfterSeconds: 0 });
        }
      }
    };
    const hasWriteFault = ({ execution }) => ['write', 'passing'].includes(plan.faults[execution.attempt - 1]?.kind);
    const writers = {
      table: (scope) => (hasWriteFault(scope) ? writers.statements(scope) : sqlWriter({ url, table: 'items' })),
      statements: (scope) =>
        sqlWriter({ url, write: (rows, tx) => tx.insert('items', rows).then(() => afterWrite(rows, scope)) }),
      file(scope) {
        const file = jsonLinesWriter(path);
        const write = file.write.bind(file);
        return Object.assign(file, {
          async write(rows, call) {
            await write(rows, call);
            afterWrite(rows, scope);
          },
        });
      },
    };

    const start = step
      .chunk(`s${index}`, { size, skip: { limit }, ...(processor === 'concurrent' && { concurrency: 3 }) })
      .read(reader);
    const processed =
      processor === 'chunk'
        ? start.processChunk((numbers, scope) => numbers.map((number) => process(number, scope)))
        : start.process(processor === 'sync' ? process : async (number, scope) => process(number, scope));
    const made = processed.write(writers[writer]).listen({
      afterStep() {
        if (!existsSync(path)) return;
        published[index].push(
          ...readFileSync(path, 'utf8')
            .split('\n')
            .filter(Boolean)
            .map((line) => JSON.parse(line).id),
        );
        rmSync(path);
      },
    });
    if (!listens && !plan.faults.some(({ kind, step }) => kind === 'stop' && step === index)) return made;
    return made.listen({
      onSkip: nothing,
      afterChunk: (_event, scope) => stopsDue.delete(scope.execution.id) && stopNow(scope),
    });
  }

  const nodeOf = (index) => `${plan.steps[index].inSubFlow ? 'f' : 's'}${index}`;
  const entryOf = (index) =>
    index >= plan.steps.length ? 'round' : plan.steps[index].optional ? `d${index}` : nodeOf(index);

  function nodesOf(step, { inSubFlow, optional, onFailure, onSuccess }, index) {
    const ifFailed = {
      fail: step.fail(),
      end: step.end(),
      'go-on': entryOf(index + 1),
      'clean-up': step.tasklet(`clean${index}`, nothing).on('*', step.fail()),
    }[onFailure];
    const ifCompleted = { pause: step.stopAndRestart(entryOf(index + 1)), jump: entryOf(index + 2) }[onSuccess];
    let node = inSubFlow ? step.flow(nodeOf(index), [chunkStep(step, index)]) : chunkStep(step, index);
    if (ifFailed) node = node.on('FAIL*', ifFailed);
    if (ifCompleted) node = node.on('COMPLETED', ifCompleted);
    const decider = step.decide(`d${index}`, ({ execution }) => (execution.attempt % 2 === 0 ? 'AROUND' : 'RUN'));
    return optional ? [decider.on('AROUND', entryOf(index + 1)).on('RUN', nodeOf(index)), node] : [node];
  }

  const count = z.int().default(0);
  const options = {
    context: z.object({ round: count, processed0: count, processed1: count, processed2: count }),
    steps: (step) => [
      ...plan.steps.flatMap((planned, index) => nodesOf(step, planned, index)),
      step.tasklet('round', ({ context }) => void context.round++),
      step
        .decide('again', ({ context }) => (context.round < plan.rounds ? 'YES' : 'NO'))
        .on('YES', entryOf(0))
        .on('NO', step.end()),
    ],
  };
  return { options, published };
}
