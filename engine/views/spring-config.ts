import { z } from 'zod';
import { isTimeZone } from './schedule.ts';

const Command = z.tuple([z.string().min(1)], z.string());

const SpringParameter = z.strictObject({
  type: z.enum(['string', 'long', 'double', 'date']).default('string'),
  identifying: z.boolean().default(true),
  required: z.boolean().default(true),
  secret: z.boolean().default(false),
  description: z.string().optional(),
});
export type SpringParameter = z.output<typeof SpringParameter>;

const SpringJob = z.strictObject({
  /** The program and its arguments. Each parameter is added as one more argument. No shell reads them. */
  launch: Command,
  /** Restarts the execution `{id}`. The default is `launch`, with that execution's parameters. */
  restart: Command.optional(),
  /** The only ones that a launch may give. */
  parameters: z
    .record(z.string().regex(/^\w[\w.-]*$/, 'must be letters, digits, dots, dashes and underscores'), SpringParameter)
    .default({}),
  description: z.string().optional(),
  /** How long the command may take to make its execution. */
  startSeconds: z.number().positive().max(240).default(120),
});
export type SpringJob = z.output<typeof SpringJob>;

export const SpringSourceConfig = z.strictObject({
  url: z.url({
    protocol: /^(postgres(ql)?|mysql|mariadb)$/,
    error: 'must be like postgres://USER:PASSWORD@HOST/DATABASE or mysql://…, without "jdbc:"',
  }),
  tablePrefix: z
    .string()
    .regex(/^([a-z_]\w*\.)?([a-z_]\w*)?$/i, 'must be like BATCH_ or SCHEMA.BATCH_')
    .default('BATCH_'),
  /** That of the JVMs, whose wall-clock time the tables hold. The default is this machine's. */
  timeZone: z
    .string()
    .refine(isTimeZone, 'must be a time zone such as Europe/Berlin')
    .default(() => new Intl.DateTimeFormat().resolvedOptions().timeZone),
  /** Without it, nothing is written and no command is run. */
  control: z.boolean().default(false),
  jobs: z.record(z.string(), SpringJob).default({}),
});
export type SpringSourceConfig = z.output<typeof SpringSourceConfig>;

export const SpringConfig = z.record(
  z.string().regex(/^[\w-]{1,40}$/, 'must be up to 40 letters, digits, dashes and underscores'),
  SpringSourceConfig,
);
export type SpringConfig = z.output<typeof SpringConfig>;
