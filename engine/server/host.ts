import { randomUUID } from 'node:crypto';
import { FileGuard } from '../access/file-guard.ts';
import { SignIn } from '../access/sign-in.ts';
import type { Config } from '../config/config.ts';
import { version } from '../config/package.ts';
import type { Engine } from '../host/engine.ts';
import { describeOutage, isOutage } from '../repository/repository.ts';
import type { SpringSource } from '../spring/source.ts';
import { isRefusal, Refusal, type RefusalBody } from '../views/refusal.ts';
import { type Acting, actAs, type Visit } from './acting.ts';
import type { ServerLog } from './log.ts';
import type { Unattended } from './unattended.ts';

/** What the route handlers get from the process around them. They import only its type. */
export interface Host {
  signIn: SignIn;
  log: ServerLog;
  version: string;
  publicUrl: string | undefined;
  /** The only way to the engine. */
  actAs(visit: Visit): Acting;
  /** Refuses while the server cannot take work. */
  checkReady(): Promise<void>;
  /** What a caller is told of an error. The cause of one that is no refusal goes only to the log. */
  explain(error: unknown): RefusalBody;
}

interface HostOptions {
  config: Config;
  url: string;
  log: ServerLog;
  unattended: Unattended;
  sources: SpringSource[];
  closing: AbortSignal;
}

export function createHost(engine: Engine, { config, url, log, unattended, sources, closing }: HostOptions): Host {
  const files = new FileGuard(engine.settings, config);
  const signIn = new SignIn(engine.repository, { ...config, url, log, secret: engine.settings.secret });
  return {
    signIn,
    log,
    version,
    publicUrl: config.publicUrl,
    explain(error) {
      if (isRefusal(error)) return error.body;
      if (isOutage(error)) return { code: 'unavailable', message: describeOutage(error) };
      const reference = randomUUID().slice(0, 8);
      log.error('A request failed', { reference, error });
      return { code: 'internal', message: `The server failed. Its log has the cause, at ${reference}.` };
    },
    actAs: (visit) => actAs({ ...engine, unattended, sources }, files, visit),
    async checkReady() {
      if (closing.aborted) throw new Refusal('unavailable', 'The server is shutting down.');
      await engine.repository.now().catch((error: unknown) => {
        throw new Refusal('unavailable', describeOutage(error));
      });
    },
  };
}
