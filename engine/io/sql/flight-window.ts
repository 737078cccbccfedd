import { performance } from 'node:perf_hooks';
import type { Connection, Statement } from './dialect.ts';

/** About how long it takes to make a chunk of the default size. */
const CHUNK_MS = 2;
const MAX_LARGE_CHUNKS = 6;
const MAX_SMALL_CHUNKS = 32;
const SMALL_CHUNKS_BYTES = 64 * 1024;

/**
 * How many chunks travel at once: enough to keep the server busy, and no more, since the garbage collector has to move
 * their items about until they have committed.
 */
export class FlightWindow {
  chunks: number;
  readonly #fewest: number;

  private constructor(roundTripMs: number) {
    this.chunks = this.#fewest = Math.min(2 + Math.floor(roundTripMs / CHUNK_MS), MAX_LARGE_CHUNKS);
  }

  static async measure(connection: Connection): Promise<FlightWindow> {
    // Time in which this thread works for another partition says nothing of how far away the server is.
    const before = performance.eventLoopUtilization();
    await connection.query('SELECT 1');
    return new FlightWindow(performance.eventLoopUtilization(before).idle);
  }

  /** Takes the size of the latest chunk, which is known if it goes by COPY. */
  fit(statements: readonly Statement[]): void {
    const bytes = statements.reduce((sum, { data }) => sum + (data?.length ?? 0), 0) || SMALL_CHUNKS_BYTES;
    this.chunks = Math.max(this.#fewest, Math.min(Math.floor(SMALL_CHUNKS_BYTES / bytes), MAX_SMALL_CHUNKS));
  }
}
