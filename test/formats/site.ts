import { once } from 'node:events';
import { appendFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { administration } from '../../engine/access/administration.ts';
import { Trail } from '../../engine/access/trail.ts';
import { openEngine } from '../../engine/host/engine.ts';
import { schedulePartsOf } from '../../engine/host/schedules/scheduler.ts';
import { builtInJobs } from '../../engine/move/built-ins.ts';
import { createSchedules } from '../../engine/operate/schedules/schedules.ts';
import { AuditStore } from '../../engine/repository/access/audit-store.ts';
import { ConnectionsConfig } from '../../engine/views/connection.ts';
import { databaseJobs, fileJobs, OTHER_JOBS, ROWS } from './jobs.ts';

/** Has a folder for each release, and in that one for each set. */
export const FROZEN = fileURLToPath(new URL('frozen', import.meta.url));

/** The databases of each frozen set. Files are the same with any, so only the first has those jobs. */
export const SETS = {
  sqlite: { repository: 'sqlite', target: 'sqlite', hasFileJobs: true },
  postgres: { repository: 'postgres', target: 'postgres', hasFileJobs: false },
  mariadb: { repository: 'sqlite', target: 'mariadb', hasFileJobs: false },
} as const;

/** Stands for the working folder in frozen text. */
export const HERE = '/frozen-project';
export const ACTOR = { name: 'ann', via: 'library' } as const;
export const USER = { email: 'ann@example.com', password: 'a long enough password' };
export const COPY = { from: 'db', fromTable: 'source', to: 'db', columns: 'n,name', key: 'n' };
export const INCREMENTAL = { ...COPY, toTable: 'risen', mode: 'upsert', incremental: 'n', overlap: 0 };

/** Gives the rows in pages of three. It notes each post in `posts.jsonl`, and if broken refuses the third. */
async function startService(broken: boolean) {
  const server = createServer(async (request, reply) => {
    reply.setHeader('content-type', 'application/json');
    const page = Number(/page=(\d+)/.exec(request.url)?.[1]);
    if (page) return reply.end(JSON.stringify(ROWS.slice(3 * page - 3, 3 * page)));
    const rows = JSON.parse(await text(request));
    appendFileSync('posts.jsonl', `${JSON.stringify({ key: request.headers['idempotency-key'], rows })}\n`);
    reply.writeHead(broken && rows[0].n === 5 ? 403 : 200).end('{}');
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return server;
}

/** An installation in the working folder, which the jobs' paths are relative to. */
export async function openSite({ repository: databaseUrl, target, hasFileJobs, broken }) {
  const service = await startService(broken);
  const world = { broken, target, service: `http://127.0.0.1:${service.address().port}` };
  const failingJobs = [...databaseJobs(world), ...(hasFileJobs ? fileJobs(world) : [])];
  const jobs = [...failingJobs, ...OTHER_JOBS, ...builtInJobs(ConnectionsConfig.parse({ db: target }))];
  const engine = await openEngine({ jobs, data: 'data', databaseUrl, secret: 'the secret of the frozen sets' });
  const { operator, repository } = engine;
  return {
    ...engine,
    failingJobs: failingJobs.map(({ name }) => name),
    schedules: createSchedules(schedulePartsOf(engine), ACTOR.name),
    admin: administration(repository, new Trail(new AuditStore(repository), ACTOR)),
    run: async (job, request = {}) => operator.waitForEnd((await operator.launch(job, request, ACTOR)).id),
    async close() {
      service.close().closeAllConnections();
      await engine.close();
    },
  };
}
