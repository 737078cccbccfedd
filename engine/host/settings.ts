import { randomBytes } from 'node:crypto';
import { existsSync, linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { ConnectionsConfig } from '../views/connection.ts';
import { Refusal } from '../views/refusal.ts';

export interface Settings {
  /** The folder of job files. */
  jobs: string;
  /** The folder for the default repository, uploads and the secret. */
  data: string;
  databaseUrl: string;
  leaseSeconds: number;
  /** Encrypts secret parameters. All hosts of one repository share it. */
  secret: string;
  maxUploadBytes: number;
  /** Over all hosts of the repository. Further runs wait. */
  maxConcurrentRuns: number;
  /** Where remote steps find their workers: PostgreSQL or Redis. Null if there is neither. */
  queueUrl: string | null;
  /** The databases of the built-in jobs. With none, there are no such jobs. */
  connections: ConnectionsConfig;
}

export type GivenSettings = { [Name in keyof Settings]?: Settings[Name] | undefined };

/** What is given comes first, then the environment, then the defaults. */
export function resolveSettings(given: GivenSettings): Settings {
  const { env } = process;
  const data = resolve(given.data ?? (env.BATCHYARD_DATA || '.batchyard'));
  mkdirSync(data, { recursive: true, mode: 0o700 });
  const databaseUrl = given.databaseUrl ?? (env.BATCHYARD_DATABASE_URL || `sqlite:${join(data, 'repository.db')}`);
  const queueUrl =
    given.queueUrl ?? (env.BATCHYARD_QUEUE_URL || (databaseUrl.startsWith('postgres') ? databaseUrl : null));
  if (queueUrl !== null && !/^(postgres(ql)?|rediss?):\/\//.test(queueUrl))
    throw new Refusal('invalid-request', 'The URL of the queue must begin with postgres://, redis:// or rediss://.');
  return {
    jobs: resolve(given.jobs ?? (env.BATCHYARD_JOBS || 'jobs')),
    data,
    databaseUrl,
    queueUrl,
    connections: given.connections ?? {},
    maxConcurrentRuns: Math.ceil(given.maxConcurrentRuns ?? positive('BATCHYARD_MAX_CONCURRENT_RUNS', 32)),
    leaseSeconds: given.leaseSeconds ?? positive('BATCHYARD_LEASE_SECONDS', 15),
    secret: given.secret ?? (env.BATCHYARD_SECRET || secretIn(data)),
    maxUploadBytes: given.maxUploadBytes ?? positive('BATCHYARD_MAX_UPLOAD_BYTES', 5e9),
  };
}

function positive(variable: string, otherwise: number): number {
  const text = process.env[variable];
  if (!text) return otherwise;
  if (Number(text) > 0 && Number.isFinite(Number(text))) return Number(text);
  throw new Refusal('invalid-request', `${variable} must be a number above 0, not "${text}".`);
}

function secretIn(folder: string): string {
  const file = join(folder, 'secret');
  if (!existsSync(file)) {
    // A link appears whole and never replaces, so processes that start together agree on one secret.
    const draft = `${file}.${process.pid}`;
    writeFileSync(draft, randomBytes(32).toString('base64url'), { mode: 0o600, flush: true });
    try {
      linkSync(draft, file);
    } catch (error) {
      if (!existsSync(file)) throw error;
    } finally {
      rmSync(draft);
    }
  }
  return readFileSync(file, 'utf8').trim();
}
