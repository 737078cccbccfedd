import { availableParallelism } from 'node:os';
import type { ScheduleParts } from '../../operate/schedules/draft.ts';
import { findLeases } from '../../repository/recording/ownership.ts';
import type { Firing, Schedule } from '../../repository/repository.ts';
import { changeFirings, findFirings, queues, runsGoing } from '../../repository/unattended/firings.ts';
import { findSchedule } from '../../repository/unattended/schedules.ts';
import { type Repeater, repeat } from '../repeat.ts';
import { launchFiring } from './launch-firing.ts';

const LOOK_MS = 400;
/** Each launch starts a process. The firings that one server has no room for are left to the others. */
const LAUNCHES_AT_ONCE = Math.min(16, 2 * availableParallelism());

export interface DispatcherOptions {
  /** How long other servers leave a firing to the one that has claimed it. */
  claimMs: number;
  onError(error: unknown): void;
  /** The one schedule to serve. */
  only?: number;
}

/** Starts the runs of waiting firings, each schedule's in order. A claim only saves work: see `launchFiring`. */
export class Dispatcher {
  readonly #parts: ScheduleParts;
  readonly #options: DispatcherOptions;
  readonly #launches = new Map<number, Promise<void>>();
  readonly #looking: Repeater;

  constructor(parts: ScheduleParts, options: DispatcherOptions) {
    this.#parts = parts;
    this.#options = options;
    this.#looking = repeat(LOOK_MS, () => this.#look(), options.onError);
  }

  wake(): void {
    this.#looking.wake();
  }

  async stop(): Promise<void> {
    await this.#looking.stop();
    await Promise.all(this.#launches.values());
  }

  get #isFull(): boolean {
    return this.#launches.size >= LAUNCHES_AT_ONCE;
  }

  async #look(): Promise<void> {
    const { repository } = this.#parts;
    const { only } = this.#options;
    if (this.#isFull) return;
    for (const { scheduleId } of await queues(repository, only === undefined ? undefined : [only])) {
      const schedule = await findSchedule(repository, scheduleId);
      if (!schedule || schedule.retired) continue;
      for (const firing of await this.#nextOf(schedule)) {
        if (await this.#claim(firing)) this.#launch(schedule, firing);
        if (this.#isFull) return;
      }
    }
  }

  /**
   * The head of the queue that has room, whoever may have claimed it. The queue is read before the runs are counted, so
   * a firing that starts in between counts twice rather than not at all, and no lock is needed to keep the cap.
   */
  async #nextOf({ id, paused, maxConcurrentRuns }: Schedule): Promise<Firing[]> {
    const { repository } = this.#parts;
    const where = { scheduleId: id, outcome: 'waiting', ...(paused && { firedBy: { not: null } }) };
    const head = await findFirings(repository, where, 'asc', maxConcurrentRuns ?? 64);
    if (maxConcurrentRuns === null || head.length === 0) return head;
    const going = (await runsGoing(repository)).get(id) ?? [];
    return head.slice(0, Math.max(0, maxConcurrentRuns - going.length));
  }

  async #claim({ id, claimedUntil, executionId }: Firing): Promise<boolean> {
    const { repository } = this.#parts;
    if (this.#launches.has(id)) return false;
    const now = (await repository.now()).getTime();
    if (claimedUntil && claimedUntil.getTime() > now) return false;
    if (executionId && (await findLeases(repository, [executionId])).length > 0) return false;
    const claim = { claimedUntil: new Date(now + this.#options.claimMs) };
    return (await changeFirings(repository, { id, outcome: 'waiting', claimedUntil }, claim)) === 1;
  }

  #launch(schedule: Schedule, firing: Firing): void {
    const launch = launchFiring(this.#parts, schedule, firing)
      .catch(this.#options.onError)
      .finally(() => {
        this.#launches.delete(firing.id);
        this.wake();
      });
    this.#launches.set(firing.id, launch);
  }
}
