import { FatalError } from '../../define/errors.ts';
import type { Reader } from '../../define/reader.ts';
import type { ChunkWork } from '../../define/step.ts';
import type { Writer } from '../../define/writer.ts';
import { Breather } from '../breather.ts';
import { nextCommit } from '../commit.ts';
import type { Committer } from '../committer.ts';
import { inPhase, outcomeOf, unwrap } from '../failure.ts';
import type { StepRun } from '../step-run.ts';
import { ChunkMaker } from './chunk-maker.ts';
import { Conveyor } from './conveyor.ts';
import { makeReader } from './iterable-reader.ts';
import { replayReader } from './replay-reader.ts';
import { SkipPolicy } from './skip-policy.ts';
import { verify } from './verify.ts';

/** Claim, open, chunks, verify, finish, publish, close. A restart enters where the checkpoint's phase says. */
export async function runChunkStep(step: StepRun, work: ChunkWork, committer: Committer): Promise<void> {
  const { scope, session } = step;
  const writer = await work.write(scope);
  if (typeof writer?.write !== 'function')
    throw new FatalError('.write must give a writer. For a plain function, use .writeChunk.');
  const opened: { reader?: Reader<unknown> } = {};

  const run = async (): Promise<void> => {
    if (step.part && writer.stages) {
      throw new FatalError(
        "Partitions commit one by one, so they cannot publish 'at-end' together. Load a table of your own, and move its rows in a step.sql.",
      );
    }
    const checkpoint = await committer.claim(writer);
    if (checkpoint.phase === 'working') {
      const reader = await openReader(step, work, checkpoint.reader ?? step.part?.position, opened);
      committer.describe = (position) => reader.describe?.(position);
      committer.onStored = (position) => reader.committed?.(position);
      await during('write', () => committer.reconnecting(() => writer.open?.(checkpoint.writer, session)));
      if (reader.discard && !checkpoint.readerHolds) await during('write', () => noteHold(step, committer));
      await moveChunks(step, work, committer, { reader, writer });
      if (!scope.replay)
        await verify(work.checks, () => ({ counts: committer.totals, envelope: reader.envelope?.() }), scope);
      await during('write', () => finish(step, writer, committer));
    }
    if (committer.last.checkpoint.phase === 'finished') await during('write', () => publish(step, writer, committer));
  };
  await runAll([run, () => committer.settle(), () => opened.reader?.close?.(), () => writer.close?.()]);
}

/** Waits out an outage of the source, with a new reader for each try. `opened` holds the one that is left to close. */
async function openReader(
  step: StepRun,
  work: ChunkWork,
  position: unknown,
  opened: { reader?: Reader<unknown> },
): Promise<Reader<unknown>> {
  for (let attempt = 1; ; attempt++) {
    const made = await makeReader(work, step.scope);
    const reader: Reader<unknown> = step.scope.replay ? replayReader(made, step.run) : made;
    opened.reader = reader;
    try {
      await reader.open(position, step.session);
      return reader;
    } catch (error) {
      await during('read', () => step.retrier.forOutages().backOff(error, attempt, 'read'));
      delete opened.reader;
      await reader.close?.();
    }
  }
}

/** Stored before the first read, so that abandoning the run makes only those readers again that need it. */
async function noteHold(step: StepRun, committer: Committer): Promise<void> {
  await committer.commit(
    async () => nextCommit(step, committer.last, { readerHolds: true }),
    step.retrier.forOutages(),
  );
  await committer.flush();
}

async function moveChunks(
  step: StepRun,
  work: ChunkWork,
  committer: Committer,
  { reader, writer }: { reader: Reader<unknown>; writer: Writer<unknown> },
): Promise<void> {
  const policy = new SkipPolicy(step, work.options.skip, () => committer.last);
  const conveyor = new Conveyor(step, writer, committer, policy);
  const maker = new ChunkMaker(step, work, reader, {
    failures: policy,
    keepCopies: policy.canSkip ? 'without-origin' : 'never',
    consumed: committer.last.checkpoint.records,
    earlierCommits: () => conveyor.drain(),
  });
  const breather = new Breather();
  let rollbacks = committer.rollbacks;
  try {
    try {
      for (let chunk = await maker.next(); chunk; chunk = await maker.next()) {
        await conveyor.send(chunk, writer.commit ? undefined : () => maker.readAhead());
        await breather.breathe();
        committer.throwIfFailed();
        rollbacks = committer.rollbacks;
      }
    } finally {
      // Chunks on their way are good, whatever became of a later one. If one of them fails, that came first.
      await conveyor.drain();
    }
  } catch (error) {
    if (outcomeOf(error, step.name, step.scope.signal).status === 'STOPPED') throw error;
    // A chunk that failed before it reached the writer counts as rolled back too.
    if (committer.rollbacks === rollbacks) committer.rollbacks++;
    // The step fails either way, and the chunk's error is the one to mend.
    await step.listeners
      .tell('onChunkError', { error: unwrap(error) })
      .catch((late: unknown) => step.scope.log.error('onChunkError failed:', unwrap(late)));
    throw error;
  }
  if (!step.part) policy.checkShareAtEnd(committer.last);
}

async function finish(step: StepRun, writer: Writer<unknown>, committer: Committer): Promise<void> {
  await writer.finish?.();
  if (!writer.publish) return writer.sync?.();
  const finished = { phase: 'finished', writer: writer.position?.() } as const;
  await committer.commit(async () => nextCommit(step, committer.last, finished), step.retrier.forOutages());
  // Recorded as the owner, so that an attempt which has been replaced can never publish.
  await committer.flush();
}

async function publish(step: StepRun, writer: Writer<unknown>, committer: Committer): Promise<void> {
  await committer.commit(async ({ tx }) => {
    const files = await writer.publish?.(committer.last.checkpoint.writer, { tx, session: step.session });
    return nextCommit(step, committer.last, { phase: 'done', files: files ?? [] });
  }, step.retrier.forOutages());
}

async function during(phase: 'read' | 'write', work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (error) {
    throw inPhase(phase, error);
  }
}

/** Runs every task, whatever became of those before it, and throws the first error. */
async function runAll(tasks: (() => unknown)[]): Promise<void> {
  const errors: unknown[] = [];
  for (const task of tasks) {
    try {
      await task();
    } catch (error) {
      errors.push(error);
    }
  }
  if (errors.length > 0) throw errors[0];
}
