import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { IoSession, Reader, Reject, Writer } from 'batchyard';
import { scratchFolder } from '../../support/repositories.ts';

export function file(content: string | Uint8Array, name = 'in.csv', folder = scratchFolder()) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

export function session(changes: Partial<IoSession> = {}): IoSession {
  const quiet = () => {};
  return {
    checkpointId: randomUUID(),
    attempt: 1,
    replayId: undefined,
    acceptChangedInput: false,
    log: { debug: quiet, info: quiet, warn: quiet, error: quiet },
    signal: new AbortController().signal,
    lock: async () => {},
    ...changes,
  };
}

/** Reads `limit` records at a time, to the end, and notes the position after each batch. */
export async function read<Item, Position>(
  reader: Reader<Item, Position>,
  { from, limit = 100, ...changes }: { from?: Position; limit?: number } & Partial<IoSession> = {},
) {
  const [items, rejects, positions]: [Item[], Reject[], Position[]] = [[], [], []];
  try {
    await reader.open(from, session(changes));
    for (let batch = await reader.read(limit); batch; batch = await reader.read(limit)) {
      items.push(...batch.items);
      rejects.push(...(batch.rejects ?? []));
      positions.push(batch.position);
    }
  } finally {
    await reader.close?.();
  }
  return { items, rejects, positions, messages: rejects.map(({ error }) => (error as Error).message) };
}

/** The items of an input that must have no bad record. */
export async function items<Item, Position>(reader: Reader<Item, Position>) {
  const result = await read(reader);
  if (result.rejects[0]) throw result.rejects[0].error;
  return result.items;
}

export const call = { tx: undefined, keyOf: String };

export async function complete<Position>(writer: Writer<never, Position>, given: IoSession) {
  await writer.finish?.();
  await writer.sync?.();
  return writer.publish?.(writer.position?.() as Position, { tx: undefined, session: given });
}

/** Writes and publishes, and gives the paths of the files. */
export async function write<Item, Position>(writer: Writer<Item, Position>, rows: Item[], given = session()) {
  try {
    await writer.open?.(undefined, given);
    if (rows.length > 0) await writer.write(rows, call);
    return await complete(writer, given);
  } finally {
    await writer.close?.();
  }
}
