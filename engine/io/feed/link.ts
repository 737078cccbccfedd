import pg from 'pg';
import type { Address } from '../sql/address.ts';
import { connectionLost } from '../sql/errors.ts';
import { closeClient, connectClient, isRefusal, newClient } from '../sql/postgres/client.ts';
import { feedError } from './slot.ts';

/** The server writes values, those of the log too, by this session's settings. Row security must hide no row in silence. */
const SETTINGS = `SET DateStyle = ISO; SET IntervalStyle = postgres; SET TimeZone = UTC; SET bytea_output = hex;
  SET extra_float_digits = 3; SET row_security = off; SET statement_timeout = 0; SET idle_in_transaction_session_timeout = 0`;

const AS_TEXT = { getTypeParser: () => (text: string) => text } as pg.CustomTypesConfig;

/** A replication connection. It takes SQL too, though without placeholders. */
export class Link {
  readonly #address: Address;
  readonly #client: pg.Client;

  constructor(address: Address) {
    this.#address = address;
    this.#client = newClient(address, { replication: 'database' }).on('error', () => {});
  }

  get wire(): pg.Connection & { sendCopyFromChunk(bytes: Buffer): void } {
    return this.#client.connection as Link['wire'];
  }

  async open(label: string): Promise<void> {
    await connectClient(this.#address, () => this.#client.connect());
    await this.query(`${SETTINGS}; SET application_name = ${pg.escapeLiteral(label)}`);
  }

  async query(text: string): Promise<pg.QueryArrayResult<(string | null)[]>> {
    try {
      return await this.#client.query({ text, rowMode: 'array', types: AS_TEXT });
    } catch (error) {
      throw isRefusal(error) ? feedError(this.#address, error) : connectionLost(this.#address, error);
    }
  }

  close(): Promise<void> {
    return closeClient(this.#client);
  }
}
