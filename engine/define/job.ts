import { z } from 'zod';
import type { JobDescription } from '../views/job.ts';
import { aFunction, checkOptions, DefinitionError, optionsOf } from './check-options.ts';
import { buildFlow, type Flow } from './graph.ts';
import type { JobListener } from './listeners.ts';
import { describeParameters } from './parameter-fields.ts';
import { declareSchedules, type StartOptions } from './schedule/declare.ts';
import type { Values } from './scope.ts';
import { type AnyStep, stepListener } from './step.ts';
import { StepBuilder } from './step-builder.ts';
import { Seconds } from './step-options.ts';

export interface JobOptions<ParameterSchema extends z.ZodObject, P, C> extends StartOptions {
  name: string;
  description?: string;
  /** They identify the instance, unless marked with `.meta({ identifying: false })` or `.meta({ secret: true })`. */
  parameters?: ParameterSchema;
  /** They run in this order, unless a transition says otherwise. */
  steps: (step: StepBuilder<P, C>) => readonly AnyStep[];
  /** Removes what the instance has written. Start over runs it first. */
  undo?: (step: StepBuilder<P, C>) => AnyStep;
  listeners?: JobListener<P, C> | readonly JobListener<P, C>[];
  /** With `false`, an instance has one attempt only. */
  restartable?: boolean;
  /** How many times in a row a run that has died is restarted without a person. */
  autoRestarts?: number;
  /** A worker runs it. If the worker dies, another restarts it: `autoRestarts` is then 3 by default. */
  remote?: boolean;
  /** Further runs of this job wait, on whichever server or command they are launched. */
  maxConcurrentRuns?: number;
  /** For each attempt. The signal aborts after this time, and the job fails. */
  timeoutSeconds?: number;
}

const JOB: unique symbol = Symbol.for('batchyard.job');

/** `Input` is what a launch passes as parameters. */
export interface JobDefinition<Input = unknown> {
  readonly [JOB]: true;
  readonly name: string;
  readonly parameters: z.ZodObject & z.ZodType<unknown, Input>;
  readonly context: z.ZodObject | undefined;
  readonly flow: Flow;
  readonly listeners: readonly JobListener[];
  readonly timeoutSeconds: number | undefined;
  readonly description: JobDescription;
}

const objectSchema = z.custom((value) => value instanceof z.ZodObject, 'Expected z.object({ … })').optional();
const jobListener = stepListener.extend({ beforeJob: aFunction.optional(), afterJob: aFunction.optional() });

const jobOptions = optionsOf({
  name: z
    .string()
    .regex(/^[\p{L}\d][\p{L}\d._-]{0,99}$/u, 'Use up to 100 letters, digits, dots, dashes and underscores'),
  description: z.string().optional(),
  parameters: objectSchema,
  context: objectSchema,
  steps: z.custom((value) => typeof value === 'function', 'Expected a function, as in (step) => [step.chunk(…)…]'),
  undo: aFunction.optional(),
  listeners: z.preprocess((value) => [value ?? []].flat(), z.array(jobListener)).optional(),
  restartable: z.boolean().optional(),
  autoRestarts: z.int().min(0).max(1000).optional(),
  remote: z.boolean().optional(),
  maxConcurrentRuns: z.int32().min(1).optional(),
  timeoutSeconds: Seconds.optional(),
  schedule: z.unknown().optional(),
  triggers: z.array(z.unknown()).optional(),
});

/** Makes a job, to be a job file's default export. Throws if its options or its graph are wrong. */
export function defineJob<
  ParameterSchema extends z.ZodObject = z.ZodObject<Record<never, never>>,
  ContextSchema extends z.ZodObject = z.ZodObject<Record<never, never>, z.core.$loose>,
>(
  options: JobOptions<ParameterSchema, z.output<ParameterSchema>, z.output<ContextSchema>> & {
    /** The data that steps pass on. It starts with its defaults, and is checked at each commit. */
    context?: ContextSchema;
  },
): JobDefinition<z.input<ParameterSchema>> {
  const owner = typeof options?.name === 'string' ? `Job "${options.name}"` : 'defineJob';
  checkOptions(jobOptions, options, owner);
  const { name, context, timeoutSeconds, restartable = true, remote = false, maxConcurrentRuns = null } = options;
  const { autoRestarts = remote && restartable ? 3 : 0 } = options;
  if (!restartable && autoRestarts > 0) throw new DefinitionError(`${owner} has autoRestarts, but is not restartable.`);

  const builder = new StepBuilder<z.output<ParameterSchema>, z.output<ContextSchema>>();
  const flow = buildFlow(options.steps(builder), options.undo?.(builder));
  const parameters = options.parameters ?? z.object({});
  const fields = describeParameters(parameters);
  return {
    [JOB]: true,
    name,
    parameters: parameters as JobDefinition<z.input<ParameterSchema>>['parameters'],
    context,
    flow,
    listeners: [options.listeners ?? []].flat() as JobListener<Values, Values>[],
    timeoutSeconds,
    description: {
      name,
      description: options.description ?? null,
      parameters: fields,
      graph: flow.graph,
      restartable,
      autoRestarts,
      remote,
      maxConcurrentRuns,
      schedules: declareSchedules(options, fields),
    },
  };
}

export function isJob(value: unknown): value is JobDefinition {
  return typeof value === 'object' && value !== null && JOB in value;
}
