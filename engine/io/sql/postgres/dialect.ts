import { type Dialect, doubleQuote } from '../dialect.ts';

export const postgres: Dialect = {
  quote: doubleQuote,
  placeholder: (index) => `$${index + 1}`,
  ddl: { text: 'text', bytes: 'bytea', options: '' },
  locateTable: `SELECT format('%s.%I', relnamespace::regnamespace, relname) AS name FROM pg_class WHERE oid = to_regclass($1)`,
  lockOrSkip: 'FOR UPDATE SKIP LOCKED',
  comparesRows: true,
  opaqueText:
    /--.*|\/\*|(?<![\w$])[eE]'(?:[^'\\]+|\\[\s\S]|'')*'?|'[^']*'|"[^"]*"|(?<![\w$])(\$(?!\d)[\w\u0080-\uffff]*\$)[\s\S]*?\1/,
  checkDeferred: [
    'SAVEPOINT batchyard_check',
    'SET CONSTRAINTS ALL IMMEDIATE',
    'ROLLBACK TO SAVEPOINT batchyard_check',
  ],

  label: ({ checkpointId, attempt }) => ({
    text: `SELECT set_config('application_name', $1, true)`,
    values: [`batchyard ${checkpointId} ${attempt}`],
  }),

  // No time-out frees the locks of a backend whose client froze in the middle of a COPY.
  async evict(sql, { checkpointId, attempt }) {
    await sql.query(
      `SELECT pg_terminate_backend(pid) FROM pg_stat_activity
        WHERE pid <> pg_backend_pid() AND starts_with(application_name, $1)
          AND substring(application_name FROM ' ([0-9]+)$')::numeric <= $2`,
      [`batchyard ${checkpointId} `, attempt],
    );
  },

  connect: async (address) => (await import('./connection.ts')).connectPostgres(address),
};
