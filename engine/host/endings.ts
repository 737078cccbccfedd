import type { JobExplorer } from '../operate/contracts.ts';
import type { Repository } from '../repository/repository.ts';
import { type Cursor, loadCursor, saveCursor } from '../repository/unattended/cursors.ts';
import { UNFINISHED } from '../repository/unattended/firings.ts';
import type { Execution, ExecutionQuery } from '../views/execution.ts';
import { isRefusal } from '../views/refusal.ts';

/** An execution can appear after a newer one, by as long as its transaction took. So each look overlaps the last. */
const OVERLAP_MS = 3_000;
const WIDE_OVERLAP_MS = 200_000;
const WIDE_EVERY_MS = 60_000;
const HOUR_MS = 3_600_000;

export type Unfinished = Pick<Execution, 'id' | 'instanceId' | 'job' | 'startedAt'>;

export interface EndingSource {
  name: string;
  explorer: JobExplorer;
  /** Cheaper than the explorer's list, for a source in which thousands of runs can wait. */
  unfinished?(): Promise<Unfinished[]>;
}

export interface EndingListener {
  /** Oldest first, and at least once for each: again on other servers, and after a start. */
  onEnded(execution: Execution): Promise<void>;
  onRunning?(executions: Unfinished[]): Promise<void>;
}

/** Notices the ends of a source's executions, whoever ran them and also while no server was up. */
export class EndingWatch {
  readonly #repository: Repository;
  readonly #source: string;
  readonly #explorer: JobExplorer;
  readonly #unfinished: () => Promise<Unfinished[]>;
  readonly #listeners: EndingListener[];
  /** When each execution was made that has been passed on and may be listed again. */
  readonly #told = new Map<number, number>();
  #cursor: Cursor | undefined;
  #lookedWideAt = -Infinity;

  constructor(repository: Repository, { name, explorer, unfinished }: EndingSource, listeners: EndingListener[]) {
    this.#repository = repository;
    this.#source = name;
    this.#explorer = explorer;
    this.#unfinished = unfinished ?? (() => this.#all({ status: UNFINISHED }));
    this.#listeners = listeners;
  }

  async look(): Promise<void> {
    this.#cursor ??= (await loadCursor(this.#repository, this.#source)) ?? (await this.#begin());
    const before = this.#cursor;
    const isWide = performance.now() - this.#lookedWideAt > WIDE_EVERY_MS;
    const now = isWide ? (await this.#repository.now()).getTime() : 0;
    const from = new Date(Math.max(0, before.newest - (isWide ? WIDE_OVERLAP_MS : OVERLAP_MS))).toISOString();
    const seen = new Map<number, Execution>();
    const see = (executions: Execution[]): void => {
      for (const execution of executions) seen.set(execution.id, execution);
    };
    const going = new Map((before.unfinished.length > 0 ? await this.#unfinished() : []).map((run) => [run.id, run]));
    see(await this.#all({ from }));
    for (const id of before.unfinished) if (!seen.has(id) && !going.has(id)) see(await this.#one(id));

    const executions = [...seen.values()];
    const ended = executions.filter(
      ({ id, endedAt }) => endedAt && Date.parse(endedAt) >= before.since && !this.#told.has(id),
    );
    for (const execution of ended.sort((a, b) => `${a.endedAt}`.localeCompare(`${b.endedAt}`) || a.id - b.id)) {
      for (const listener of this.#listeners) await listener.onEnded(execution);
      this.#told.set(execution.id, Date.parse(execution.createdAt));
    }
    const running = [
      ...[...going.values()].filter(({ id }) => !seen.has(id)),
      ...executions.filter(({ endedAt }) => !endedAt),
    ];
    const newest = executions.reduce((latest, { createdAt }) => Math.max(latest, Date.parse(createdAt)), before.newest);
    // It follows an hour or two behind, so that retention may forget what has been dealt with.
    const since = Math.max(before.since, now - (now % HOUR_MS) - HOUR_MS);
    const cursor = { since, newest, unfinished: running.map(({ id }) => id) };
    // Any server's cursor is a sound place to go on from, so the last writer may win.
    if (JSON.stringify(cursor) !== JSON.stringify(before)) await saveCursor(this.#repository, this.#source, cursor);
    this.#cursor = cursor;
    if (isWide) this.#lookedWideAt = performance.now();
    for (const [id, createdAt] of this.#told) if (createdAt < newest - WIDE_OVERLAP_MS) this.#told.delete(id);
    for (const listener of this.#listeners) await listener.onRunning?.(running);
  }

  async #begin(): Promise<Cursor> {
    const since = (await this.#repository.now()).getTime();
    const [latest] = (await this.#explorer.executions({ limit: 1 })).items;
    const unfinished = (await this.#unfinished()).map(({ id }) => id);
    const cursor = { since, newest: latest ? Date.parse(latest.createdAt) : 0, unfinished };
    await saveCursor(this.#repository, this.#source, cursor);
    return cursor;
  }

  async #all(query: ExecutionQuery): Promise<Execution[]> {
    const executions: Execution[] = [];
    let after: string | undefined;
    do {
      const page = await this.#explorer.executions({ ...query, after, limit: 200 });
      executions.push(...page.items);
      after = page.next ?? undefined;
    } while (after);
    return executions;
  }

  /** Empty if it has been removed. */
  #one(id: number): Promise<Execution[]> {
    return this.#explorer.execution(id).then(
      (execution) => [execution],
      (error: unknown) => (isRefusal(error) && error.body.code === 'not-found' ? [] : Promise.reject(error)),
    );
  }
}
