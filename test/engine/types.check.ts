// `tsc` checks this file, and nothing runs it.
import {
  cell,
  csvReader,
  defineJob,
  inputFile,
  type Reader,
  type SqlTransaction,
  sqlWriter,
  type Writer,
  z,
} from 'batchyard';
import { runJob } from 'batchyard/testing';
import { expectTypeOf } from 'vitest';

const Sale = z.object({ id: cell.bigint(), quantity: cell.int() });
declare const texts: Writer<string>;
declare const withTrailer: Reader<number, unknown, { total: number }>;

const child = defineJob({
  name: 'child',
  parameters: z.object({ input: inputFile(), limit: z.int().default(5) }),
  context: z.object({ total: z.int().default(0), region: z.string().optional() }),
  steps: (step) => [
    step
      .chunk('load')
      .read(({ parameters, context }) => {
        expectTypeOf(parameters).toEqualTypeOf<{ input: string; limit: number }>();
        expectTypeOf(context).toEqualTypeOf<{ total: number; region?: string | undefined }>();
        return csvReader(parameters.input, { schema: Sale });
      })
      .process((sale) => (sale.quantity === 0 ? null : sale.id))
      .process(async (id) => [id])
      .expand((ids) => ids)
      .group((id) => id)
      .processChunk((groups) => groups.map(([first]) => (first > 0n ? { first } : null)))
      .write(() =>
        sqlWriter({
          url: 'sqlite:sales.db',
          write: (rows) => expectTypeOf(rows).toEqualTypeOf<{ first: bigint }[]>(),
        }),
      )
      .listen({ onSkip: ({ tx }) => expectTypeOf(tx).toEqualTypeOf<SqlTransaction>() }),
    step
      .chunk('generated')
      .read(async function* () {
        yield JSON.parse('1') as unknown;
      })
      .validate(z.object({ at: z.date() }))
      .writeChunk((items) => expectTypeOf(items).toEqualTypeOf<{ at: Date }[]>()),
    step
      .chunk('verified')
      .read(() => withTrailer)
      .process(String)
      .write(() => texts)
      .verify(({ envelope }) => expectTypeOf(envelope).toEqualTypeOf<{ total: number }>()),
    step.flow('inner', (step) => [step.decide('which', ({ context }) => context.total.toFixed())]),

    step
      .chunk('wrong writer')
      .read(() => [1])
      // @ts-expect-error: it takes text
      .write(() => texts),
    step
      .chunk('no return')
      .read(() => [1])
      // @ts-expect-error: a processor gives an item or null
      .process(() => {})
      .writeChunk(() => {}),
    // @ts-expect-error: there is no such parameter
    step.tasklet('typo', ({ parameters }) => parameters.inptu),
    step.tasklet('wrong context', ({ context }) => {
      // @ts-expect-error: it is a number
      context.total = 'many';
    }),
    // @ts-expect-error: the chain has no writer
    step.chunk('unfinished').read(() => [1]),
  ],
});

defineJob({
  name: 'parent',
  steps: (step) => [
    step.job('right', child, { parameters: () => ({ input: 'sales.csv' }) }),
    // @ts-expect-error: `input` is missing
    step.job('wrong', child, { parameters: () => ({ limit: 1 }) }),
  ],
});

await runJob(child, { input: 'sales.csv' });
// @ts-expect-error: `limit` is a number
await runJob(child, { input: 'sales.csv', limit: 'five' });
