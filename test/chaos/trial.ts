import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { makeFolder, removeFolder } from '../support/folders.ts';
import { type Proxy as DatabaseProxy, startProxy } from '../support/proxy.ts';
import { type RedisServer, startRedis } from '../support/redis.ts';
import { Copy } from './copy.ts';
import { Crew } from './crew.ts';
import { FeedSource } from './feed.ts';
import { asCsv, drawInput, type InputRecord } from './input.ts';
import { MODES } from './job/modes.ts';
import type { Plan } from './job/plan.ts';
import type { Random } from './random.ts';
import type { Run } from './run.ts';
import type { Servers, SharedServer } from './servers.ts';
import { type OpenTarget, TARGETS, type Target } from './targets.ts';

const LATENCY_MS = 2;

export interface Setup {
  number: number;
  target: string;
  mode: string;
  repository: string;
  /** Where workers get their share of a step. In PostgreSQL it suffers all that the repository does. */
  queue: string | undefined;
  records: number;
  leaseSeconds: number;
}

/** A database as the engine reaches it: on a server, that is through a proxy. */
export interface Place {
  url: string;
  server?: SharedServer;
  proxy?: DatabaseProxy;
}

/** One job instance with its input, target, repository and processes. */
export class Trial {
  readonly folder = makeFolder('chaos');
  readonly setup: Setup;
  readonly random: Random;
  input: InputRecord[] = [];
  output!: OpenTarget;
  target!: Place;
  repository!: Place;
  source: Place = { url: '' };
  feed: FeedSource | undefined;
  redis: RedisServer | undefined;
  plan!: Plan;
  /** The newest attempt. There is none once the instance has completed. */
  run: Run | undefined;
  crew!: Crew;
  copy: Copy | undefined;

  constructor(setup: Setup, random: Random) {
    this.setup = setup;
    this.random = random;
  }

  async prepare(servers: Servers): Promise<void> {
    const { folder, random } = this;
    const { number, mode, records, leaseSeconds } = this.setup;
    const target = TARGETS[this.setup.target] as Target;
    const table = `trial_${number}`;
    const parts = MODES[mode]?.parts ?? 1;
    mkdirSync(join(folder, 'out'));
    this.input = drawInput(records, random, target.refuses);
    for (let part = 0; part < parts; part++) {
      const slice = this.input.slice((records * part) / parts, (records * (part + 1)) / parts);
      writeFileSync(join(folder, `in-${part}.csv`), asCsv(slice));
    }
    this.output = await target.open({ folder, table, servers });
    this.target = await reach(this.output.url ?? '', this.output.server, LATENCY_MS);
    const server = this.setup.repository === 'postgres' ? await servers.get('repository') : undefined;
    const url = (await server?.alone(server.createDatabase)) ?? `sqlite:${join(folder, 'repository.db')}`;
    this.repository = await reach(url, server, 0);
    // Partitions commit one by one, so the engine refuses to stage them.
    const writers = target.writers.filter((writer) => writer !== 'staged' || !mode.includes('partitions'));
    const [writer, chunkSize] = [random.pick(writers), random.pick([13, 25, 60])];
    if (mode === 'feed') {
      const source = await servers.get('source');
      this.source = await reach(source.database, source, 0);
      this.feed = new FeedSource(source, table);
      // After a short snapshot, most faults fall among the changes.
      await this.feed.start(number % 2 ? records : Math.ceil(records / 10), random.below(1e6));
    }
    this.plan = { mode, sourceUrl: this.source.url, writer, folder, url: this.target.url, table, chunkSize, records };
    if (this.setup.queue === 'redis') this.redis = await startRedis();
    const copies = MODES[mode]?.copies;
    if (copies) this.copy = await Copy.prepare(this, servers, copies);
    this.crew = new Crew(
      this.plan,
      {
        data: folder,
        queueUrl: this.redis?.url,
        databaseUrl: this.repository.url,
        leaseSeconds,
      },
      this.copy?.order,
    );
  }

  async launch(): Promise<Run | undefined> {
    this.run = await this.crew.nextRun(this.run);
    return this.run;
  }

  async close(keepFolder: boolean): Promise<void> {
    await this.copy?.stopWriting();
    await this.crew?.dismiss();
    await Promise.all([this.target?.proxy?.close(), this.repository?.proxy?.close(), this.redis?.stop()]);
    await Promise.all([this.source.proxy?.close(), this.feed?.close()]);
    if (!keepFolder) await removeFolder(this.folder);
  }
}

async function reach(url: string, server: SharedServer | undefined, latencyMs: number): Promise<Place> {
  if (!server) return { url };
  const proxy = await startProxy(url, latencyMs);
  return { url: proxy.url, server, proxy };
}
