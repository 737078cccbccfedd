import type { Dialect } from '../dialect.ts';

export function backQuote(name: string): string {
  return `\`${name.replaceAll('`', '``')}\``;
}

/** MySQL and MariaDB. */
export const mysql: Dialect = {
  quote: backQuote,
  placeholder: () => '?',
  ddl: {
    text: 'longtext',
    bytes: 'longblob',
    options: ' ENGINE = InnoDB CHARACTER SET utf8mb4',
  },
  locateTable: `SELECT concat('\`', replace(table_schema, '\`', '\`\`'), '\`.', table_name) AS name
    FROM information_schema.tables WHERE table_schema = database() AND table_name = ?`,
  lockOrSkip: 'FOR UPDATE SKIP LOCKED',
  comparesRows: false,
  foreignKeys: { off: 'SET SESSION foreign_key_checks = 0', on: 'SET SESSION foreign_key_checks = 1' },

  // A named lock is the only label that another connection can see without a special right.
  label: ({ checkpointId }) => ({
    text: `SELECT get_lock(concat(?, connection_id()), 0) AS held`,
    values: [`batchyard ${checkpointId} `],
  }),

  async evict(sql, { checkpointId }) {
    const holders = await sql.query<{ id: bigint }>(
      `SELECT id AS id FROM information_schema.processlist WHERE id <> connection_id() AND is_used_lock(concat(?, id))`,
      [`batchyard ${checkpointId} `],
    );
    for (const { id } of holders) await sql.execute(`KILL ${BigInt(id)}`);
  },

  connect: async (address) => (await import('./connection.ts')).connectMysql(address),
};
