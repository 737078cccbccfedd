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
