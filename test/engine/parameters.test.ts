import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { parseParameters, prepareLaunch } from '../../engine/define/parameter-values.ts';
import { defineJob, z } from '../../engine/index.ts';
import { nothing } from './workshop.ts';

const jobOf = (shape) =>
  defineJob({ name: 'job', parameters: z.object(shape), steps: (step) => [step.tasklet('work', nothing)] });

test.each([
  ['a whole number', z.int(), '42', 42],
  ['a fraction', z.number(), '-1.5e3', -1500],
  ['digits as text', z.string(), '007', '007'],
  ['commas and equals signs as text', z.string(), 'a=1,b=2', 'a=1,b=2'],
  ['a bigint', z.bigint(), '9007199254740993', 9007199254740993n],
  ['no', z.boolean(), 'no', false],
  ['false, where the schema would coerce any text to true', z.coerce.boolean(), 'false', false],
  ['a moment', z.date(), '2027-01-05T10:00:00+01:00', new Date('2027-01-05T09:00:00Z')],
  ['a list of numbers', z.array(z.int()), '4, 5', [4, 5]],
  ['a list of one', z.array(z.string()), 'north', ['north']],
  ['a list as JSON', z.array(z.string()), '["a,b","c"]', ['a,b', 'c']],
  ['an object', z.object({ depth: z.int() }), '{"depth":2}', { depth: 2 }],
  ['a transform', z.string().transform((text) => text.split('|')), 'a|b', ['a', 'b']],
  ['a blank, as the default', z.int().default(3), '', 3],
  ['a blank, as the default of a coerced number', z.coerce.number().default(3), '', 3],
])('%s is read from text, and is the same once stored', async (_name, schema, text, value) => {
  const job = jobOf({ it: schema });
  const { values, stored } = await parseParameters(job, { it: text });

  expect(values).toEqual({ it: value });
  expect((await parseParameters(job, JSON.parse(JSON.stringify(stored)))).values).toEqual(values);
});

test.each([
  [z.int(), '1.5', /a whole number/],
  [z.number(), '9007199254740993', /Must be a number/],
  [z.number(), '1,5', /Must be a number/],
  [z.int(), '', /It is required/],
  [z.coerce.number(), '', /It is required/],
  [z.boolean(), 'perhaps', /true or false/],
  [z.date(), '05/01/2027', /a date or time/],
  [z.enum(['full', 'delta']), 'Full', /one of: full, delta/],
])('text that would have to be guessed at is refused (%#)', async (schema, text, message) => {
  await expect(parseParameters(jobOf({ it: schema }), { it: text })).rejects.toThrow(message);
});

// Repositories hold these keys, so a change here would let every finished instance run a second time.
test('the key of an instance never changes', async () => {
  const shape = {
    day: z.iso.date(),
    count: z.int(),
    big: z.bigint(),
    at: z.date(),
    tags: z.array(z.string()),
    on: z.boolean(),
    absent: z.string().optional(),
    note: z.string().meta({ identifying: false }),
  };
  const given = { day: '2027-01-05', count: '3', big: '12', at: '2027-01-05', tags: 'ü,b', on: 'yes', note: 'any' };
  const identity = '{"at":@2027-01-05T00:00:00.000Z,"big":12n,"count":3,"day":"2027-01-05","on":true,"tags":["ü","b"]}';
  const reversed = (object) => Object.fromEntries(Object.entries(object).reverse());

  for (const launch of [prepareLaunch(jobOf(shape), given), prepareLaunch(jobOf(reversed(shape)), reversed(given))]) {
    expect((await launch).instanceKey).toBe(createHash('sha256').update(identity).digest('hex'));
  }
});
