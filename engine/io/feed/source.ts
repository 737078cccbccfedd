import { FatalError, InputChangedError } from '../../define/errors.ts';
import type { IoSession } from '../../define/session.ts';
import type { Address } from '../sql/address.ts';
import type { Connection } from '../sql/dialect.ts';
import { postgres } from '../sql/postgres/dialect.ts';
import { statementsOf } from '../sql/statements.ts';
import { Link } from './link.ts';
import { describePosition, type FeedPosition, parseLsn, showLsn } from './position.ts';
import { atSource, makeSlot, requireLogicalLog, slotNameOf, slotState } from './slot.ts';
import { type FeedTable, findTables } from './tables.ts';

const WARN_EVERY_MS = 15 * 60_000;
const START_OVER = 'Start the run over, for a new snapshot.';

export interface SourceOptions {
  address: Address;
  tables: string[];
  warnAtBytes: number;
}

/** A feed's slot and tables in the source, as one attempt uses them. */
export class FeedSource {
  readonly slot: string;
  readonly #options: SourceOptions;
  readonly #session: IoSession;
  readonly #signal: AbortSignal;
  #warnedAt = Number.NEGATIVE_INFINITY;

  constructor(options: SourceOptions, session: IoSession, signal: AbortSignal) {
    this.slot = slotNameOf(session.checkpointId);
    this.#options = options;
    this.#session = session;
    this.#signal = signal;
  }

  /** Makes the slot if nothing has been read yet, and takes it over from any earlier connection. */
  prepare(position: FeedPosition | undefined): Promise<FeedTable[]> {
    const { address, tables: names } = this.#options;
    const { checkpointId, attempt, log, preview } = this.#session;
    return this.#connected(async (connection) => {
      await requireLogicalLog(connection);
      const tables = await findTables(connection, names, address.name);
      if (preview) return tables;
      await postgres.evict?.(statementsOf(connection), {
        checkpointId: `feed ${checkpointId}`,
        attempt,
        create: false,
      });
      if (!position) {
        log.info(`Making the slot ${this.slot}. That waits for the transactions that are open in the source.`);
        await makeSlot(connection, this.slot, tables);
        for (const { name, blindSpots } of tables) {
          for (const spot of blindSpots) log.warn(`The log of "${name}" leaves out ${spot}, and so does the feed.`);
        }
      }
      await this.#check(connection, tables, position);
      return tables;
    });
  }

  /** Throws if changes have been lost or would be. */
  check(tables: FeedTable[], position: FeedPosition): Promise<void> {
    return this.#connected((connection) => this.#check(connection, tables, position));
  }

  /** `keep` is given the link before it connects, so that it can be closed meanwhile. */
  async link(keep: (link: Link) => void): Promise<Link> {
    const link = new Link(this.#options.address);
    keep(link);
    await link.open(`batchyard feed ${this.#session.checkpointId} ${this.#session.attempt}`);
    return link;
  }

  #connected<T>(work: (connection: Connection) => Promise<T>): Promise<T> {
    return atSource(this.#options.address, work, this.#signal);
  }

  async #check(connection: Connection, tables: FeedTable[], position: FeedPosition | undefined): Promise<void> {
    const slot = await slotState(connection, this.slot);
    const name = `The slot ${this.slot} in ${this.#options.address.name}`;
    if (!slot?.confirmed) throw new FatalError(`${name} is gone, and with it the changes since. ${START_OVER}`);
    if (slot.lost) throw new FatalError(`${name} held more log than max_slot_wal_keep_size allows. ${START_OVER}`);
    const dropped = tables.find(({ id }) => !slot.tableIds.includes(String(id)));
    if (dropped) {
      throw new FatalError(`"${dropped.name}" was dropped, or taken out of the feed's publication. ${START_OVER}`);
    }
    if (position && parseLsn(slot.confirmed) > position.lsn && !this.#session.acceptChangedInput) {
      throw new InputChangedError(
        `${name} is at ${slot.confirmed}, but the target holds changes only up to ${showLsn(position.lsn)}. ` +
          `Those between are gone. ${START_OVER}`,
      );
    }
    const held = Number(slot.heldBytes);
    if (held < this.#options.warnAtBytes || performance.now() - this.#warnedAt < WARN_EVERY_MS) return;
    this.#warnedAt = performance.now();
    this.#session.log.warn(
      `${name} holds ${Math.ceil(held / 2 ** 20).toLocaleString('en')} MB of log, which can fill the source's disk. ` +
        `${position ? `The feed is at ${describePosition(position)}. ` : ''}A slow target or a long transaction keeps log.`,
    );
  }
}
