import { z } from 'zod';
import type { Awaitable } from '../../define/awaitable.ts';
import { aFunction, checkOptions, optionsOf } from '../../define/check-options.ts';
import type { Writer } from '../../define/writer.ts';
import { refuseFragile } from '../sql/errors.ts';
import { type PrismaClientLike, PrismaDatabase, type PrismaRaw } from './database.ts';

/** A client as its interactive transactions see it. */
export type PrismaTransaction<Client> = Omit<Client, '$connect' | '$disconnect' | '$on' | '$transaction' | '$extends'>;

export interface PrismaWriterOptions<Item, Client> {
  client: Client;
  /** Runs in the transaction that commits the checkpoint, so use `tx` and not the client. */
  write(items: Item[], tx: PrismaTransaction<Client>): Awaitable<unknown>;
  /** Set to `false` to write to a table that cannot keep that promise, such as an UNLOGGED or a MyISAM one. */
  exactlyOnce?: boolean;
}

const OPTIONS = optionsOf({
  client: z.custom((client) => typeof Object(client).$transaction === 'function', 'Expected a Prisma client'),
  write: aFunction,
  exactlyOnce: z.boolean().optional(),
});

/** Writes each item exactly once, through the job's own Prisma client. */
export function prismaWriter<Item, Client extends PrismaClientLike>(
  options: PrismaWriterOptions<Item, Client>,
): Writer<Item, unknown, PrismaTransaction<Client>> {
  checkOptions(OPTIONS, options, 'prismaWriter');
  const database = new PrismaDatabase(options.client);
  const repeats = options.exactlyOnce === false;
  const writer: Writer<Item> = {
    database,
    repeats,
    async write(items, { tx }) {
      await options.write(items, tx as PrismaTransaction<Client>);
      if (!repeats) refuseFragile(await database.fragileWrite(tx as PrismaRaw));
    },
  };
  return writer as Writer<Item, unknown, PrismaTransaction<Client>>;
}
