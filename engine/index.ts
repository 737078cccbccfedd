export { z } from 'zod';
export type { SqlTransaction, TargetDatabase } from './define/database.ts';
export { DataError, FatalError, InputChangedError, TransientError } from './define/errors.ts';
export type { Batch, Origin, Reader, Reject } from './define/reader.ts';
export type { IoSession } from './define/session.ts';
export type { WriteCall, Writer } from './define/writer.ts';
export { type CellSchema, cell } from './io/cell/cell.ts';
export { type CsvReaderOptions, csvReader } from './io/formats/csv-reader.ts';
export { type CsvWriterOptions, csvWriter } from './io/formats/csv-writer.ts';
