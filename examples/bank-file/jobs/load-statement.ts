// A fixed-width file with a header, two kinds of line and a trailer goes into two tables, all or nothing.
import {
  cell,
  DataError,
  defineJob,
  fixedWidthReader,
  inputFile,
  mappedWriter,
  routedWriter,
  sqlWriter,
  z,
} from 'batchyard';

const url = process.env.BANK_URL ?? 'sqlite:.batchyard/bank.db';

const Header = z.object({ day: cell.date() });
const Debit = z.object({ kind: z.literal('D'), id: cell.int(), account: cell.text(), cents: cell.int() });
const Credit = Debit.extend({ kind: z.literal('C'), reason: cell.text() });
const Trailer = z.object({ count: cell.int(), cents: cell.int() });
const ENTRY = { kind: 1, id: 8, account: 10, cents: 9 };

export default defineJob({
  name: 'load-statement',
  description: "Loads a day's bank statement into debits and credits, if it agrees with its trailer",
  parameters: z.object({ day: z.iso.date(), input: inputFile().meta({ identifying: false }) }),
  context: z.object({ cents: z.int().default(0) }),
  steps: (step) => [
    step.sql('prepare', {
      url,
      run: `CREATE TABLE IF NOT EXISTS debits (id int PRIMARY KEY, account text NOT NULL, cents int NOT NULL);
        CREATE TABLE IF NOT EXISTS credits (id int PRIMARY KEY, account text NOT NULL, cents int NOT NULL, reason text)`,
    }),

    step
      .chunk('load')
      .read(({ parameters }) =>
        fixedWidthReader(parameters.input, {
          headerRecord: { pattern: 'H*', columns: { kind: 1, day: 8 }, schema: Header },
          layouts: [
            { pattern: 'D*', columns: ENTRY, schema: Debit },
            { pattern: 'C*', columns: { ...ENTRY, reason: 10 }, schema: Credit },
          ],
          trailerRecord: { pattern: 'T*', columns: { kind: 1, count: 6, cents: 12 }, schema: Trailer },
          padShortLines: true,
        }),
      )
      .process((entry, { context }) => {
        context.cents += entry.cents;
        return entry;
      })
      .write(() =>
        routedWriter(({ kind }) => kind, {
          D: mappedWriter(({ kind, ...row }) => row, sqlWriter({ url, table: 'debits', publish: 'at-end' })),
          C: mappedWriter(({ kind, ...row }) => row, sqlWriter({ url, table: 'credits', publish: 'at-end' })),
        }),
      )
      .verify(({ counts, envelope: { header, trailer } }, { parameters, context }) => {
        if (header.day !== parameters.day) throw new DataError(`The file is for ${header.day}, not ${parameters.day}.`);
        if (counts.readCount !== trailer.count || context.cents !== trailer.cents) {
          throw new DataError(
            `The file has ${counts.readCount} entries of ${context.cents} cents, but its trailer says ${trailer.count} of ${trailer.cents}.`,
          );
        }
      }),
  ],
});
