import { randomUUID } from 'node:crypto';
import { errorKind } from '../define/error-kind.ts';
import { toJson } from '../define/saved.ts';
import type { ChunkWork, StepDefinition } from '../define/step.ts';
import { suggest } from '../define/suggest.ts';
import type { Preview, PreviewRequest } from '../views/actions.ts';
import { Refusal } from '../views/refusal.ts';
import { type Chunk, numbersOf, placeOf } from './chunk/chunk.ts';
import { ChunkMaker } from './chunk/chunk-maker.ts';
import { makeReader } from './chunk/iterable-reader.ts';
import type { FailureHandler } from './chunk/skip-policy.ts';
import { describeError, unwrap } from './failure.ts';
import type { JobRun } from './job-run.ts';
import { partitionAt, partitionOptions, planPartitions } from './partition/plan.ts';
import { beginStepRun, type StepPart, type StepRun } from './step-run.ts';

const DEFAULT_LIMIT = 20;

/** Shows every failure beside its record, whatever the step would do with it. */
const noteFailures: FailureHandler = {
  worthTracing: (error) => errorKind(error) !== 'transient',
  handle: async (chunk, skips, { source, ...failure }) => {
    for (const number of numbersOf(source)) skips.push({ ...failure, number, origin: chunk.find(number).origin });
  },
};

/** Reads and processes a chunk step's first records. No writer is made, and no listener hears of it. */
export async function previewStep(
  run: JobRun,
  { step: asked, limit = DEFAULT_LIMIT }: PreviewRequest,
): Promise<Preview> {
  const names = run.job.flow.graph.nodes.filter(({ kind }) => kind === 'chunk').map(({ name }) => name);
  const name = asked ?? names[0];
  if (name === undefined)
    throw new Refusal('invalid-request', `${run.job.name} has no chunk step, so it has no records to show.`);
  if (!names.includes(name))
    throw new Refusal('not-found', `There is no chunk step "${name}". ${suggest(name, names)}`);

  const definition = run.job.flow.steps.get(name) as StepDefinition;
  const original = definition.work as ChunkWork;
  const { threads: _threads, remote: _remote, ...here } = original.options;
  const work: ChunkWork = { ...original, options: { ...here, size: limit, retry: { attempts: 1 } } };
  const quiet = { ...run, job: { ...run.job, listeners: [] } };
  const identity = { id: 0, name, earlier: undefined, checkpointId: randomUUID(), signal: run.scope.signal };
  const begin = (part?: StepPart): StepRun =>
    beginStepRun(quiet, { ...definition, work, listeners: [] }, { ...identity, ...(part && { part }) });
  try {
    // Only a `by` function gives a reader something that it cannot do without.
    const plan = partitionOptions(work)?.by && (await planPartitions(begin(), work));
    if (plan?.length === 0) return { step: name, records: [] };
    const step = begin(plan && { partition: partitionAt(plan, 0), managerId: 0, position: undefined, peers: 1 });
    const reader = await makeReader(work, step.scope);
    try {
      await reader.open(undefined, { ...step.session, preview: true });
      const options = {
        failures: noteFailures,
        keepCopies: 'always',
        consumed: 0,
        earlierCommits: async () => {},
      } as const;
      const chunk = await new ChunkMaker(step, work, reader, options).next();
      return {
        step: name,
        records: chunk ? recordsOf(chunk, limit) : [],
        ...(reader.mapping && { mapping: reader.mapping }),
      };
    } finally {
      await reader.close?.();
    }
  } catch (error) {
    throw new Refusal('invalid-request', `Step "${name}" cannot be previewed: ${describeError(unwrap(error)).message}`);
  }
}

function recordsOf(chunk: Chunk, limit: number): Preview['records'] {
  return Array.from({ length: Math.min(chunk.records, limit) }, (_, index) => {
    const number = index + 1;
    const { item, origin } = chunk.find(number);
    const failure = chunk.skips.find((skip) => skip.number === number);
    // Results that cannot be traced to a record are shown with the first.
    const after = chunk.items.filter((_item, at) => (numbersOf(chunk.sources[at] ?? null)[0] ?? 1) === number);
    const joined = chunk.sources.some((source) => source === null || numbersOf(source).includes(number));
    return {
      ...placeOf({ number, origin }),
      before: toJson(item),
      after: after.map(toJson),
      outcome: failure ? 'failed' : after.length > 0 ? 'written' : joined ? 'grouped' : 'filtered',
      error: failure ? describeError(failure.error, false).message : null,
    };
  });
}
