import type { Page, PageQuery } from '../../views/common.ts';
import type {
  BackfillPlan,
  BackfillRequest,
  Firing,
  Schedule,
  ScheduleDetail,
  SchedulePlan,
  SchedulePlanRequest,
  ScheduleQuery,
  ScheduleRequest,
} from '../../views/schedule.ts';

/** Cron schedules, triggers and backfills. These calls only record what is wanted: a server starts the runs. */
export interface Schedules {
  /** `within` names the only jobs that the reply may speak of. */
  list(query?: ScheduleQuery, within?: string[]): Promise<Page<Schedule>>;
  get(job: string, id: number): Promise<ScheduleDetail>;
  /** Newest first. */
  firings(job: string, id: number, query?: PageQuery): Promise<Page<Firing>>;
  plan(job: string, request: SchedulePlanRequest): Promise<SchedulePlan>;
  add(job: string, request: ScheduleRequest): Promise<ScheduleDetail>;
  change(job: string, id: number, request: ScheduleRequest): Promise<ScheduleDetail>;
  remove(job: string, id: number): Promise<void>;
  pause(job: string, id: number): Promise<ScheduleDetail>;
  /** The times that passed during the pause do not fire. */
  resume(job: string, id: number): Promise<ScheduleDetail>;
  fire(job: string, id: number): Promise<Firing>;
  /** Queues again a firing that started nothing, with the parameters of its own time. */
  retry(job: string, id: number, firingId: number): Promise<Firing>;
  /** Skips the firings that wait. Runs that have begun go on. */
  cancel(job: string, id: number): Promise<ScheduleDetail>;
  planBackfill(job: string, request: BackfillRequest): Promise<BackfillPlan>;
  backfill(job: string, request: BackfillRequest): Promise<ScheduleDetail>;
}
