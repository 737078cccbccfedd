import { openTestEngine } from 'batchyard/testing';
import { onTestFinished } from 'vitest';
import { builtInJobs } from '../../engine/move/built-ins.ts';
import { ConnectionsConfig } from '../../engine/views/connection.ts';

/** An engine with the built-in jobs. `copy` goes from table t of `a` to table t of `b`, unless told otherwise. */
export async function mover(databases) {
  const urls = Object.entries(databases).map(([name, { url, readOnly }]) => [name, { url, readOnly }]);
  const engine = await openTestEngine(builtInJobs(ConnectionsConfig.parse(Object.fromEntries(urls))));
  onTestFinished(() => engine.close());
  const route = { from: 'a', fromTable: 't', to: 'b', toTable: 't' };
  return { engine, route, copy: (parameters = {}) => engine.run('copy-table', { ...route, ...parameters }) };
}
