import { setTimeout as sleep } from 'node:timers/promises';
import type { JobExplorer } from '../operate/contracts.ts';
import type { LogLine, LogQuery } from '../views/execution.ts';

const POLL_MS = 500;

/** Reads an execution's log from the top, and on until `ended` settles. */
export async function pollLog(
  explorer: JobExplorer,
  id: number,
  listener: (line: LogLine) => void,
  ended: Promise<unknown>,
  filter: LogQuery = {},
): Promise<void> {
  const running = new AbortController();
  const end = (): void => running.abort();
  ended.then(end, end);
  let { after } = filter;
  for (;;) {
    const isLastRound = running.signal.aborted;
    const { items, next } = await explorer.logs(id, { ...filter, after, limit: 1000 });
    for (const line of items) listener(line);
    after = items.at(-1)?.id.toString() ?? after;
    if (next) continue;
    if (isLastRound) return;
    await sleep(POLL_MS, null, { signal: running.signal }).catch(() => {});
  }
}
