import { z } from 'zod';
import { AlertKind } from './alert.ts';

const Url = z
  .url({ protocol: /^https?$/, error: 'must be an http:// or https:// address' })
  .refine(
    (url) => !URL.canParse(url) || !(new URL(url).username || new URL(url).password),
    'must hold no user or password',
  );
const Seconds = z.number().positive();

const common = {
  name: z.string().regex(/^[\w.-]{1,60}$/, 'must be up to 60 letters, digits, dots, dashes and underscores'),
  /** The default is all. */
  kinds: z.array(AlertKind).min(1).optional(),
  jobs: z.array(z.string()).min(1).optional(),
  /** Adds each failure's own message, which may quote a record. */
  withErrors: z.boolean().default(false),
};
const Secret = z.string().min(16, 'must have at least 16 characters');

const Receiver = z.discriminatedUnion('type', [
  z.strictObject({ ...common, type: z.literal('webhook'), url: Url, secret: Secret }),
  z.strictObject({ ...common, type: z.literal('slack'), url: Url, secret: Secret.optional() }),
  z.strictObject({
    ...common,
    type: z.literal('email'),
    url: z.url({ protocol: /^smtps?$/, error: 'must be like smtp://USER:PASSWORD@HOST:587, or smtps://…' }),
    from: z.string().min(3),
    to: z.array(z.string().min(3)).min(1),
  }),
]);
export type ReceiverConfig = z.output<typeof Receiver>;

export const AlertsConfig = z.strictObject({
  receivers: z
    .array(Receiver)
    .refine((all) => new Set(all.map(({ name }) => name)).size === all.length, 'must each have a name of their own')
    .default([]),
  /** A message goes once no alert has come for this long, or after ten times as long. */
  groupSeconds: Seconds.default(30),
  /** A firing that has not started this long after its time is late. */
  lateSeconds: Seconds.default(300),
  /** By job. The default follows from the job's earlier runs. */
  tooLongSeconds: z.record(z.string(), Seconds).default({}),
});
export type AlertsConfig = z.output<typeof AlertsConfig>;
