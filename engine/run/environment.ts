import type { TargetDatabase } from '../define/database.ts';
import type { Journal } from '../define/journal.ts';
import type { LogLevel } from '../define/log.ts';
import type { Briefing, Slice, SliceResult } from '../define/slice.ts';

export interface LogEntry {
  executionId: number;
  stepId: number | null;
  level: LogLevel;
  message: string;
}

/** What the process around a run gives it. */
export interface RunEnvironment {
  journal: Journal;
  log(entry: LogEntry): void;
  openDatabase(url: string | undefined): TargetDatabase;
  /** False for jobs that have no file, which nobody else could load. Their `remote` steps run here. */
  hasWorkers: boolean;
  processOnThread(briefing: Briefing, slice: Slice, threads: number): Promise<SliceResult>;
  /** Aborts with a `StopRequested` when an operator stops the execution. */
  stopSignal(executionId: number): AbortSignal;
}
