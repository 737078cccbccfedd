export { z } from 'zod';
export type { SqlTransaction, TargetDatabase } from './define/database.ts';
export { DataError, FatalError, InputChangedError, TransientError } from './define/errors.ts';
export type { Batch, Origin, Reader, Reject } from './define/reader.ts';
export type { IoSession } from './define/session.ts';
export type { WriteCall, Writer } from './define/writer.ts';
