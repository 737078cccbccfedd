import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { FatalError } from '../define/errors.ts';
import type { TaskletScope } from '../define/scope.ts';
import { forEachLine } from './lines-of.ts';

const KILL_AFTER_MS = 3_000;

export interface ProgramOptions {
  cwd?: string;
  /** Added to this process's environment. */
  env?: Record<string, string>;
  /** Exit statuses other than 0 that count as success, each with the step's exit code: `{ 1: 'NO_MATCH' }`. */
  exitCodes?: Record<number, string>;
}

/**
 * A tasklet that runs a program, with no shell between, and puts its output in the step's log.
 * A stop sends it SIGTERM, and SIGKILL three seconds later.
 */
export function runProgram<P, C>(
  program: string,
  args: readonly string[] | ((scope: TaskletScope<P, C>) => readonly string[]) = [],
  { cwd, env, exitCodes = {} }: ProgramOptions = {},
): (scope: TaskletScope<P, C>) => Promise<void> {
  return async (scope) => {
    const { log, signal } = scope;
    const list = typeof args === 'function' ? args(scope) : args;
    if (!Array.isArray(list)) throw new FatalError(`The arguments of ${program} must be an array.`);
    const child = spawn(program, list, { cwd, env: { ...process.env, ...env }, stdio: ['ignore', 'pipe', 'pipe'] });
    let lastComplaint = '';
    const heard = Promise.all([
      forEachLine(child.stdout, (line) => log.info('%s', line)),
      forEachLine(child.stderr, (line) => {
        lastComplaint = line.trim() || lastComplaint;
        log.warn('%s', line);
      }),
    ]);

    let killer: NodeJS.Timeout | undefined;
    const end = (): void => {
      child.kill('SIGTERM');
      killer = setTimeout(() => child.kill('SIGKILL'), KILL_AFTER_MS);
    };
    signal.addEventListener('abort', end);
    try {
      const [status, killedBy] = await once(child, 'exit').catch((cause: Error) => {
        throw new FatalError(`Cannot run ${program}: ${cause.message}. Check that it is installed and on the PATH.`, {
          cause,
        });
      });
      // A program that was told to end may well exit with 0, its work undone.
      signal.throwIfAborted();
      await heard;
      const exitCode = exitCodes[status];
      if (exitCode !== undefined) return scope.setExitCode(exitCode);
      if (status === 0) return;
      const how = killedBy ? `was killed by ${killedBy}` : `exited with status ${status}`;
      throw new FatalError(`${program} ${how}${lastComplaint ? `: ${lastComplaint}` : '.'}`);
    } finally {
      signal.removeEventListener('abort', end);
      clearTimeout(killer);
    }
  };
}
