import { z } from 'zod';
import { Count, Id, PageQuery, Time } from './common.ts';

export const AlertKind = z.enum(['failed', 'died', 'recovered', 'too-long', 'late', 'never-started', 'unusual']);
export type AlertKind = z.infer<typeof AlertKind>;

export const Delivery = z.object({
  receiver: z.string(),
  state: z.enum(['pending', 'sent', 'given-up']),
  tries: Count,
  answer: z.string().nullable().describe('To the last try'),
});
export type Delivery = z.infer<typeof Delivery>;

export const Alert = z.object({
  id: Id,
  at: Time,
  kind: AlertKind,
  job: z.string(),
  executionId: Id.nullable(),
  path: z.string().describe("The console's page for it"),
  message: z.string().describe("It holds nothing of a record's content"),
  error: z.string().nullable().describe("The failure's own message"),
  deliveries: z.array(Delivery),
});
export type Alert = z.infer<typeof Alert>;

export const AlertQuery = PageQuery.extend({ job: z.string().max(255).optional(), kind: AlertKind.optional() });
export type AlertQuery = z.infer<typeof AlertQuery>;

export const Answer = z.object({ ok: z.boolean(), answer: z.string(), at: Time });
export type Answer = z.infer<typeof Answer>;

export const Receiver = z.object({
  name: z.string(),
  type: z.enum(['webhook', 'slack', 'email']),
  to: z.string().describe("The addresses, or a webhook's host. The rest of its URL is a secret"),
  kinds: z.array(AlertKind).nullable().describe('Null is all'),
  jobs: z.array(z.string()).nullable().describe('Null is all'),
  pending: Count,
  last: Answer.nullable().describe('The answer to the last message'),
});
export type Receiver = z.infer<typeof Receiver>;
