import { z } from 'zod';

const Url = z
  .string('must be a database URL. If it comes from a variable, set that where Batchyard is started')
  .regex(/^(postgres(ql)?|mysql|mariadb|sqlite|file):./i, 'must begin with postgres://, mysql:// or sqlite:');

const Marked = z.strictObject({ url: z.string().optional().pipe(Url), readOnly: z.boolean().default(false) });

/** The databases that built-in jobs may use, by name. */
export const ConnectionsConfig = z.record(
  z.string().regex(/^\p{L}[\p{L}\d_-]{0,59}$/u),
  z.preprocess(
    (given: string | undefined | z.input<typeof Marked>) => (typeof given === 'object' ? given : { url: given }),
    Marked,
  ),
  {
    error: ({ code }) =>
      code === 'invalid_key' ? 'a name is a letter, then letters, digits, dashes and underscores' : undefined,
  },
);
export type ConnectionsConfig = z.output<typeof ConnectionsConfig>;

export const Brand = z.enum(['postgres', 'mysql', 'sqlite']);
export type Brand = z.infer<typeof Brand>;

export const ConnectionList = z.object({
  items: z.array(z.object({ name: z.string(), brand: Brand, readOnly: z.boolean() })),
  outputFolder: z.string().describe('Where an export from the web may always write'),
});
export type ConnectionList = z.infer<typeof ConnectionList>;

export const TableList = z.object({
  items: z.array(z.string()).describe('The tables and views of the default schema'),
});
export type TableList = z.infer<typeof TableList>;

/** How the columns of a built-in job's source meet those of its target. */
export const Mapping = z.object({
  columns: z.array(
    z.object({
      table: z.string().optional().describe('In a change feed, the source table that has the column'),
      source: z.string(),
      sourceType: z.string(),
      target: z.string().nullable().describe('Null if the column is left out'),
      targetType: z.string().nullable().describe('Null for a file, and if the table has no such column'),
      warnings: z.array(z.string()),
    }),
  ),
  key: z.array(z.string()).describe("The source's columns that tell its rows apart"),
  targetColumns: z.array(z.string()).nullable().describe('Null unless the target is a table that exists'),
  problems: z.array(z.string()).describe('Why a run would fail before its first row'),
});
export type Mapping = z.infer<typeof Mapping>;
