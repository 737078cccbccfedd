import { z } from 'zod';
import { checkOptions, optionsOf } from '../../define/check-options.ts';
import type { Batch, Reader } from '../../define/reader.ts';
import { Seconds } from '../../define/step-options.ts';
import { NAMES } from '../sql/table.ts';
import type { Change } from './change.ts';
import type { Follower } from './follower.ts';
import { describePosition, type FeedPosition } from './position.ts';
import { atSource, dropSlot, slotNameOf, sourceAddress } from './slot.ts';

export interface ChangeFeedOptions {
  /** `postgres://…`, straight to the server and not through a pooler. */
  url: string | undefined;
  /** Each is `table` or `schema.table`. The snapshot reads them in this order. */
  tables: string | readonly string[];
  /** The log warns when the slot holds more than this. The default is 1 GiB. */
  warnAtBytes?: number;
  /** A long snapshot goes on in a new transaction after this time. The default is 300. */
  snapshotSeconds?: number;
  /** How often the position is committed while the tables are quiet. The default is 10. */
  heartbeatSeconds?: number;
}

const OPTIONS = optionsOf({
  url: z.string().optional(),
  tables: NAMES,
  warnAtBytes: z.number().positive().optional(),
  snapshotSeconds: Seconds.optional(),
  heartbeatSeconds: Seconds.optional(),
});

/** Gives the rows of PostgreSQL tables, and then each change to them in the order of their commits. It never ends. */
export function changeFeed<Row = Record<string, unknown>>(
  options: ChangeFeedOptions,
): Reader<Change<Row>, FeedPosition> {
  checkOptions(OPTIONS, options, 'changeFeed');
  const { warnAtBytes = 2 ** 30, snapshotSeconds = 300, heartbeatSeconds = 10 } = options;
  const address = sourceAddress(options.url);
  const settled = { address, tables: [options.tables].flat(), warnAtBytes, snapshotSeconds, heartbeatSeconds };
  let follower: Follower | undefined;
  return {
    async open(position, session) {
      follower = new (await import('./follower.ts')).Follower(settled, position, session);
    },
    read: (limit) => follower?.read(limit) as Promise<Batch<Change<Row>, FeedPosition> | null>,
    committed: (position) => follower?.committed(position),
    close: () => follower?.close(),
    describe: describePosition,
    discard: ({ checkpointId }) => atSource(address, (connection) => dropSlot(connection, slotNameOf(checkpointId))),
  };
}
