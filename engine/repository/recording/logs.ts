import type { LogLine } from '../../views/execution.ts';
import type { Repository } from '../repository.ts';
import { storable } from './ownership.ts';

export type NewLogLine = Omit<LogLine, 'id'> & { executionId: number };

export async function appendLogs({ db }: Repository, lines: NewLogLine[]): Promise<void> {
  await db.logLine.createMany({ data: lines.map((line) => ({ ...line, message: storable(line.message) })) });
}
