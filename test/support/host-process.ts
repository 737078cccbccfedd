import { type ChildProcess, type ForkOptions, fork } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { createBirpc } from 'birpc';
import { LATE_WASM_OPTIMISING } from '../../engine/cli/v8-flags.ts';
import type { Engine, EngineOptions } from '../../engine/host/engine.ts';

export interface HostProcess extends Pick<Engine, 'operator' | 'explorer' | 'close'> {
  child: ChildProcess;
  /** Emits `line` with an execution's id and a line of its log. The host's own warnings have the id 0. */
  log: EventEmitter;
  kill(): Promise<void>;
}

export interface HostOptions extends EngineOptions {
  data: string;
  databaseUrl: string;
  /** A module whose default export is a list of jobs, to run in the host itself. That spares the runners. */
  jobsModule?: string;
}

/** The compiled engine in a process that can be killed or frozen. It opens at the first call. Errors carry a refusal's `code`. */
export function startHost(
  options: HostOptions,
  { env, execArgv = [], ...launch }: Pick<ForkOptions, 'execPath' | 'execArgv'> & { env?: object } = {},
): HostProcess {
  const child = fork(new URL('./host-main.mjs', import.meta.url), [JSON.stringify(options)], {
    env: { ...process.env, ...env },
    execArgv: [...execArgv, LATE_WASM_OPTIMISING],
    ...launch,
  });
  const log = new EventEmitter();
  const remote = createBirpc<{ call(part: string, method: string, values: unknown[]): unknown }, object>(
    { heard: (id: number, message: string) => log.emit('line', id, message) },
    {
      post: (message) => child.send(message, () => {}),
      on: (listener) => child.on('message', listener),
      deserialize: (message) => (message.e ? { ...message, e: Object.assign(new Error(), message.e) } : message),
      timeout: -1,
    },
  );
  // A frozen host would not notice that its parent has gone.
  const kill = () => child.kill('SIGKILL');
  process.setMaxListeners(0).on('exit', kill);
  const exited = once(child, 'exit').then(() => {
    process.off('exit', kill);
    remote.$close();
  });
  const part = <Part extends object>(name: string) =>
    new Proxy({} as Part, {
      get:
        (_, method: string) =>
        (...values: unknown[]) =>
          remote.call(name, method, values),
    });
  return {
    child,
    log,
    operator: part('operator'),
    explorer: part('explorer'),
    close: async () => void (await remote.call('', 'close', [])),
    kill() {
      kill();
      return exited;
    },
  };
}

/** Signals a runner with all that it has started. Gives whether it was still there. */
export function signalRunner(pid: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(-pid, signal);
  } catch {
    return false;
  }
}
