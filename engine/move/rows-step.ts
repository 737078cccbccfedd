import { setTimeout as sleep } from 'node:timers/promises';
import type { Reader } from '../define/reader.ts';
import type { Scope } from '../define/scope.ts';
import type { AnyStep, ChunkWork } from '../define/step.ts';
import type { StepBuilder } from '../define/step-builder.ts';
import type { ChunkOptions } from '../define/step-options.ts';
import type { Writer } from '../define/writer.ts';
import type { CommonParameters } from './parameters.ts';
import type { Plan, Planner, Row } from './plan.ts';

const MOST_AT_ONCE = 8;

export type Pacing = CommonParameters & { partitions?: number };

interface Ends<P, C, Made> {
  read(plan: Made, scope: Scope<P, C>): Reader<unknown>;
  write(plan: Made, scope: Scope<P, C>): Writer<never> | Promise<Writer<never>>;
}

const atOnce = ({ partitions = 1 }: Pacing): number => Math.min(partitions, MOST_AT_ONCE);

function optionsFor(parameters: Pacing): ChunkOptions {
  const { chunkSize, skipLimit, rowsPerSecond = Number.POSITIVE_INFINITY, partitions = 1 } = parameters;
  return {
    // Under a rate limit there is still a commit about every second.
    size: Math.min(chunkSize, Math.ceil(rowsPerSecond / atOnce(parameters))),
    ...(skipLimit > 0 && { skip: { limit: skipLimit } }),
    ...(partitions > 1 && { partition: { count: partitions, atOnce: atOnce(parameters) } }),
  };
}

function slowDown(reader: Reader<unknown>, rowsPerSecond: number, signal: AbortSignal): void {
  const read = reader.read.bind(reader);
  let dueAt = 0;
  reader.read = async (limit) => {
    // A stop ends the wait, and the step then stops at its commit.
    await sleep(Math.max(0, dueAt - performance.now()), undefined, { signal }).catch(() => {});
    const startedAt = performance.now();
    const batch = await read(limit);
    dueAt = startedAt + (1000 * (batch?.items.length ?? 0)) / rowsPerSecond;
    return batch;
  };
}

/** The chunk step of a built-in job. */
export function rowsStep<P extends Pacing, C, Made extends Plan>(
  step: StepBuilder<P, C>,
  name: string,
  planner: Planner<P, Made>,
  { read, write }: Ends<P, C, Made>,
): AnyStep {
  const { definition } = step
    .chunk(name)
    .read(async (scope): Promise<Reader<unknown>> => {
      const plan = await planner.plan(scope);
      const reader = read(plan, scope);
      const { rowsPerSecond } = scope.parameters;
      if (rowsPerSecond) slowDown(reader, rowsPerSecond / atOnce(scope.parameters), scope.signal);
      return Object.assign(reader, { mapping: plan.mapping });
    })
    .process((row, { parameters }) => planner.made(parameters).map(row as Row))
    .write(async (scope) => (await write(await planner.plan(scope), scope)) as Writer<Row>);
  return { definition: { ...definition, work: { ...(definition.work as ChunkWork), optionsFor } as ChunkWork } };
}
