export interface Connection {
  /** Each `?` stands for one of `values`. Timestamps come as text, and integers as numbers. */
  query<Row>(text: string, values?: string[]): Promise<Row[]>;
  begin(mode: 'READ ONLY' | 'READ WRITE'): Promise<void>;
  release(): void;
  destroy(): void;
}

export interface Driver {
  connect(): Promise<Connection>;
  end(): Promise<void>;
}

export const MOST_CONNECTIONS = 4;
export const CONNECT_MS = 5_000;
/** The database itself ends a longer statement, so that none runs on beside the JVMs' work. */
export const STATEMENT_MS = 30_000;

export async function postgresDriver(connectionString: string): Promise<Driver> {
  const { default: pg } = await import('pg');
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.TIMESTAMP, String);
  types.setTypeParser(pg.types.builtins.TIMESTAMPTZ, String);
  const limits = {
    max: MOST_CONNECTIONS,
    connectionTimeoutMillis: CONNECT_MS,
    query_timeout: STATEMENT_MS + CONNECT_MS,
  };
  const pool = new pg.Pool({ connectionString, types, application_name: 'batchyard', ...limits });
  // The next statement reports a connection that broke.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  return {
    end: () => pool.end(),
    async connect() {
      const client = await pool.connect();
      return {
        async query(text, values) {
          let place = 0;
          return (
            await client.query(
              text.replaceAll('?', () => `$${++place}`),
              values,
            )
          ).rows;
        },
        async begin(mode) {
          // Local settings, which also pass through PgBouncer.
          const settings = [`statement_timeout = ${STATEMENT_MS}`, 'DateStyle = ISO', 'jit = off'];
          await client.query(`BEGIN ${mode}; ${settings.map((setting) => `SET LOCAL ${setting}`).join('; ')}`);
        },
        release: () => client.release(),
        destroy: () => client.release(true),
      };
    },
  };
}

export async function mysqlDriver(uri: string): Promise<Driver> {
  const { createPool } = await import('mysql2/promise');
  const limits = { connectionLimit: MOST_CONNECTIONS, connectTimeout: CONNECT_MS, maxPreparedStatements: 32 };
  const pool = createPool({ uri, dateStrings: true, decimalNumbers: true, ...limits });
  return {
    end: () => pool.end(),
    async connect() {
      const connection = await pool.getConnection();
      return {
        async query<Row>(sql: string, values: string[] = []) {
          const statement = { sql, timeout: STATEMENT_MS + CONNECT_MS };
          const [rows] = await (values.length > 0
            ? connection.execute(statement, values)
            : connection.query(statement));
          return rows as Row[];
        },
        async begin(mode) {
          // MariaDB reads only the first comment, and MySQL only the second.
          await connection.query(
            `SET autocommit = 1 /*M! , max_statement_time = ${STATEMENT_MS / 1000} */ /*!50708 , max_execution_time = ${STATEMENT_MS} */`,
          );
          await connection.query(`START TRANSACTION ${mode}`);
        },
        release: () => connection.release(),
        destroy: () => connection.destroy(),
      };
    },
  };
}
