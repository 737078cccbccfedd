import { cell, inputFile, outputFile, z } from 'batchyard';

export const Order = z.object({
  order_id: cell.bigint(),
  order_date: cell.date(),
  customer: z.string(),
  email: z.string(),
  channel: z.string(),
  sku: z.string(),
  quantity: cell.int(),
  unit_cents: cell.int(),
  note: z.string(),
});
export type Order = z.infer<typeof Order>;
export type Sale = Omit<Order, 'unit_cents' | 'note'> & { total_cents: number; note: string | null };

export function clean(order: Order): Sale | null {
  if (order.quantity === 0) return null;
  return {
    order_id: order.order_id,
    order_date: order.order_date,
    customer: order.customer,
    email: `${order.email[0]}***${order.email.slice(order.email.indexOf('@'))}`,
    channel: order.channel.trim().toLowerCase(),
    sku: order.sku,
    quantity: order.quantity,
    total_cents: order.quantity * order.unit_cents,
    note: order.note || null,
  };
}

export const FileToTable = z.object({ input: inputFile(), url: z.string() });
export const FileToFile = z.object({ input: inputFile(), output: outputFile() });

export const UNTIL = { last: z.int().meta({ identifying: false }) };

/** Fails the attempt after the order `last`, so that it can be restarted there. */
export function cleanUntil(order: Order, last: number): Sale | null {
  if (order.order_id > last) throw new Error('This attempt ends here.');
  return clean(order);
}
