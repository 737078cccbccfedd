// Skips with several causes, a flow that branches, a file as output, and an undo step.
import { cell, csvReader, csvWriter, DataError, defineJob, inputFile, sqlWriter, z } from 'batchyard';
import { output, warehouse } from '../places.ts';

const EUROS_PER = new Map([
  ['EUR', 1],
  ['USD', 0.92],
  ['GBP', 1.17],
]);

const Payment = z.object({ payment_id: cell.text(), merchant: cell.text(), currency: cell.text(), cents: cell.int() });
const Payout = z.object({ merchant: z.string(), payments: cell.int(), euro_cents: cell.int() });

export default defineJob({
  name: 'settle-payments',
  description: "Loads a day's card payments in euros, then writes each merchant's payout",
  parameters: z.object({
    day: z.iso.date().describe('The day that is settled'),
    input: inputFile()
      .default('examples/data/payments.csv')
      .meta({ identifying: false, description: "The acquirer's file" }),
  }),
  context: z.object({ payouts: z.array(Payout).default([]) }),
  steps: (step) => [
    step.sql('prepare', {
      url: warehouse,
      run: `CREATE TABLE IF NOT EXISTS payments (
        day varchar(10), payment_id varchar(40), merchant varchar(80) NOT NULL, euro_cents bigint NOT NULL,
        PRIMARY KEY (day, payment_id))`,
    }),

    step
      .chunk('load', { skip: { limit: 100 } })
      .read(({ parameters }) => csvReader(parameters.input, { schema: Payment }))
      .process(({ payment_id, merchant, currency, cents }, { parameters }) => {
        const rate = EUROS_PER.get(currency);
        if (!rate) throw new DataError(`There is no exchange rate for "${currency}"`);
        // A payment of nothing only checks a card.
        return cents === 0 ? null : { day: parameters.day, payment_id, merchant, euro_cents: Math.round(cents * rate) };
      })
      .write(() => sqlWriter({ url: warehouse, table: 'payments' })),

    step
      .decide('any-skips', ({ steps }) => {
        const { readSkipCount = 0, processSkipCount = 0, writeSkipCount = 0 } = steps.load?.counts ?? {};
        return readSkipCount + processSkipCount + writeSkipCount > 0 ? 'SOME' : 'NONE';
      })
      .on('SOME', 'warn')
      .on('NONE', 'add-up'),

    step.tasklet('warn', ({ log, parameters }) =>
      log.warn(`The payouts for ${parameters.day} leave out skipped payments`),
    ),

    step.sql('add-up', {
      url: warehouse,
      async run(tx, { parameters, context }) {
        const rows = await tx.sql`
          SELECT merchant, count(*) AS payments, sum(euro_cents) AS euro_cents
          FROM payments WHERE day = ${parameters.day} GROUP BY merchant ORDER BY merchant`;
        context.payouts = rows.map((row) => Payout.parse(row));
      },
    }),

    step
      .chunk('payouts')
      .read(({ context }) => context.payouts)
      .write(({ parameters }) => csvWriter(output(`payouts-${parameters.day}.csv`))),
  ],
  undo: (step) =>
    step.sql('remove-day', {
      url: warehouse,
      run: (tx, { parameters }) => tx.sql`DELETE FROM payments WHERE day = ${parameters.day}`,
    }),
});
