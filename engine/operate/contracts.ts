import type {
  BulkOutcome,
  BulkRequest,
  LaunchPlan,
  LaunchRequest,
  Preview,
  PreviewRequest,
  RestartPlan,
  RestartRequest,
  StartOverRequest,
  StopRequest,
} from '../views/actions.ts';
import type { Actor, Page, PageQuery, ParameterValues } from '../views/common.ts';
import type {
  Execution,
  ExecutionDetail,
  ExecutionQuery,
  Instance,
  LogLine,
  LogQuery,
  StepDetail,
} from '../views/execution.ts';
import type { Job, JobDescription, JobHistory } from '../views/job.ts';
import type { Overview } from '../views/overview.ts';
import type { PartitionPage, PartitionQuery } from '../views/partitions.ts';
import type { Refusal } from '../views/refusal.ts';
import type { ReplayRequest, SkipGroup, SkippedQuery, SkippedRecord } from '../views/skipped.ts';
import type { Upload } from '../views/upload.ts';
import type { Admittance } from './admission.ts';

/** Acts on jobs. Whatever is turned down throws a `Refusal`. Launches return once the execution exists. */
export interface JobOperator {
  launch(job: string, request?: LaunchRequest, actor?: Actor): Promise<ExecutionDetail>;
  planLaunch(job: string, request?: LaunchRequest): Promise<LaunchPlan>;
  preview(job: string, request?: PreviewRequest): Promise<Preview>;
  stop(id: number, request?: StopRequest): Promise<ExecutionDetail>;
  stopAll(): Promise<BulkOutcome[]>;
  planRestart(id: number): Promise<RestartPlan>;
  restart(id: number, request?: RestartRequest, actor?: Actor): Promise<ExecutionDetail>;
  startOver(id: number, request?: StartOverRequest, actor?: Actor): Promise<ExecutionDetail>;
  abandon(id: number): Promise<ExecutionDetail>;
  bulk(request: BulkRequest, actor?: Actor): Promise<BulkOutcome[]>;
  setNote(id: number, note: string | null): Promise<ExecutionDetail>;
  /** `record` replaces `SkippedRecord.record`. The content as read is kept. */
  correctSkipped(id: number, skippedId: number, record: unknown): Promise<SkippedRecord>;
  replay(id: number, request: ReplayRequest, actor?: Actor): Promise<ExecutionDetail>;
  /** Gives the execution once it has ended, or as it stands when `signal` aborts. */
  waitForEnd(id: number, signal?: AbortSignal): Promise<ExecutionDetail>;
}

export interface StandingOrder extends Pick<Admittance, 'actor' | 'alongside' | 'anew'> {
  /** The instance to restart, of a job whose parameters do not identify it. */
  resumes?: number | undefined;
}

/** What schedules need of the operator. */
export interface StandingOperator {
  launchWith(job: string, parameters: ParameterValues, order: StandingOrder): Promise<unknown>;
  /** Plans many launches in one runner. Wrong parameters give a refusal in their place. */
  planEach(job: string, launches: ParameterValues[]): Promise<(LaunchPlan | Refusal)[]>;
}

/** Reads jobs and their history, at a cost that does not grow with the history. An unknown id is a `Refusal`. */
export interface JobExplorer {
  /** `within` names the only jobs that the reply may speak of. */
  overview(within?: string[]): Promise<Overview>;
  jobs(): Promise<Page<Job>>;
  job(name: string): Promise<Job>;
  jobHistory(name: string): Promise<JobHistory>;
  instances(job: string, query?: PageQuery): Promise<Page<Instance>>;
  executions(query?: ExecutionQuery, within?: string[]): Promise<Page<Execution>>;
  execution(id: number): Promise<ExecutionDetail>;
  step(id: number, stepId: number): Promise<StepDetail>;
  partitions(id: number, stepId: number, query?: PartitionQuery): Promise<PartitionPage>;
  logs(id: number, query?: LogQuery): Promise<Page<LogLine>>;
  skipGroups(id: number, query?: PageQuery): Promise<Page<SkipGroup>>;
  skipped(id: number, query?: SkippedQuery): Promise<Page<SkippedRecord>>;
}

export type RegisteredJob =
  | { name: string; file: string; definition: JobDescription; problem: null }
  | { name: string; file: string; definition: null; problem: string };

/** Knows the job files, as child processes have described them. A file that has changed is described again. */
export interface JobRegistry {
  list(): Promise<RegisteredJob[]>;
  /** Refuses a job that is unknown or does not load. */
  find(name: string): Promise<{ file: string; definition: JobDescription }>;
}

/** Files that operators have sent, to use as parameters. */
export interface Uploads {
  readonly maxBytes: number;
  list(query?: PageQuery): Promise<Page<Upload>>;
  get(name: string): Promise<Upload>;
  /** Never replaces a file: a name that is taken gets a number. */
  save(name: string, content: AsyncIterable<Uint8Array>): Promise<Upload>;
  /** Refuses a file that a run still needs, unless forced. */
  delete(name: string, options?: { force?: boolean }): Promise<void>;
}
