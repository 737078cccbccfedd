import { type Dialect, doubleQuote } from '../dialect.ts';

export const sqlite: Dialect = {
  quote: doubleQuote,
  placeholder: () => '?',
  ddl: { text: 'text', bytes: 'blob', options: '' },
  locateTable: `SELECT 'main.' || name AS name FROM sqlite_schema WHERE type = 'table' AND name = ?`,
  comparesRows: true,
  foreignKeys: { off: 'PRAGMA defer_foreign_keys = ON', on: 'PRAGMA defer_foreign_keys = OFF' },
  opaqueText: /--.*|\/\*[\s\S]*?(?:\*\/|$)|'[^']*'|"[^"]*"|`[^`]*`|\[[^\]]*\]/,
  connect: async (address, purpose) => (await import('./connection.ts')).connectSqlite(address, purpose),
};
