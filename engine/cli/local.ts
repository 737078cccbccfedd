import { existsSync } from 'node:fs';
import { userInfo } from 'node:os';
import { auditedOperator } from '../access/audited-operator.ts';
import { Trail } from '../access/trail.ts';
import { CONFIG_FILE } from '../config/package.ts';
import { openEngine } from '../host/engine.ts';
import { AuditStore } from '../repository/access/audit-store.ts';
import type { Backend, LogListener } from './backend.ts';
import { printable } from './text/format.ts';

function systemUser(): string {
  try {
    return userInfo().username;
  } catch {
    // A container may run under an id that has no name.
    return `uid ${process.getuid?.()}`;
  }
}

const onError = (error: unknown): void => console.error(printable(`warning: ${(error as Error).message}`));

/** An engine in this process. It asks for no sign-in: whoever can open the repository can already change it. */
export async function openLocal(launching: boolean): Promise<Backend> {
  // Lines can come before the launch has returned.
  const early: Parameters<LogListener>[0][] = [];
  let onLine: LogListener = (line) => early.push(line);
  const engine = await openEngine({
    // Loaded late where it can be, so that the runner starts sooner.
    ...(existsSync(CONFIG_FILE) && (await (await import('../config/load.ts')).loadEngineConfig())),
    launching,
    onLog: (_, line) => onLine(line),
    onError,
  });
  const { administration } = await import('../access/administration.ts');
  const trail = new Trail(new AuditStore(engine.repository), { name: systemUser(), via: 'cli' });
  return {
    unattended: async () => (await import('./local-unattended.ts')).openUnattended(engine, trail, onError),
    operator: auditedOperator(engine.operator, trail),
    explorer: engine.explorer,
    admin: administration(engine.repository, trail),
    async followLog(_, listener, ended) {
      onLine = listener;
      for (const line of early.splice(0)) listener(line);
      await ended;
    },
    restartIfDue: engine.restartIfDue,
    close: () => engine.close(),
  };
}
