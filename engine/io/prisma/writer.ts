import { z } from 'zod';
import type { Awaitable } from '../../define/awaitable.ts';
import { aFunction, checkOptions, optionsOf } from '../../define/check-options.ts';
import type { Writer } from '../../define/writer.ts';
import { type PrismaClientLike, PrismaDatabase } from './database.ts';

/** A client as its interactive transactions see it. */
export type PrismaTransaction<Client> = Omit<Client, '$connect' | '$disconnect' | '$on' | '$transaction' | '$extends'>;

export interface PrismaWriterOptions<Item, Client> {
  client: Client;
  /** Runs in the transaction that commits the checkpoint, so use `tx` and not the client. */
  write(items: Item[], tx: PrismaTransaction<Client>): Awaitable<unknown>;
}

const OPTIONS = optionsOf({
  client: z.custom((client) => typeof Object(client).$transaction === 'function', 'Expected a Prisma client'),
  write: aFunction,
});

/** Writes each item exactly once, through the job's own Prisma client. */
export function prismaWriter<Item, Client extends PrismaClientLike>(
  options: PrismaWriterOptions<Item, Client>,
): Writer<Item, unknown, PrismaTransaction<Client>> {
  checkOptions(OPTIONS, options, 'prismaWriter');
  const writer: Writer<Item> = {
    database: new PrismaDatabase(options.client),
    async write(items, { tx }) {
      await options.write(items, tx as PrismaTransaction<Client>);
    },
  };
  return writer as Writer<Item, unknown, PrismaTransaction<Client>>;
}
