/** The built-in jobs that this page launches. */
export const KINDS = [
  { id: 'copy-table', label: 'Copy a table', verb: 'Copy' },
  { id: 'import-file', label: 'Import a file', verb: 'Import' },
  { id: 'export-table', label: 'Export a table', verb: 'Export' },
  { id: 'change-feed', label: 'Follow changes', verb: 'Start the feed' },
] as const;
export type Kind = (typeof KINDS)[number];

/** Such as "shop · orders → warehouse · orders". */
export function routeOf({ from, fromTable, input, to, toTable, output }: Record<string, unknown>): string {
  const end = (connection: unknown, table: unknown, file: unknown): string =>
    file ? `${String(file).split('/').at(-1)}` : `${connection} · ${table}`;
  return `${end(from, fromTable, input)} → ${end(to, toTable, output)}`;
}
