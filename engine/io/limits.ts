/** The default of `maxRecordBytes`. */
export const MAX_RECORD_BYTES = 16 * 1024 * 1024;

/** How deep JSON and XML may nest, read or written. */
export const MAX_DEPTH = 200;

/** Far beyond any table, and far below what a line of bare delimiters would make. */
export const MAX_CSV_CELLS = 100_000;

/** A spreadsheet's own limits. */
export const MAX_COLUMNS = 16_384;
export const MAX_SHEET_ROWS = 1_048_576;
