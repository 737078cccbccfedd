import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const MAIN = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));

export interface Ended {
  code: number | null;
  stdout: string;
  stderr: string;
}

export interface CliProcess {
  child: ChildProcessWithoutNullStreams;
  ended: Promise<Ended>;
  /** All that it has printed so far, on both streams. */
  output(): string;
  /** Waits until it prints a match, and fails if it ends first. */
  printed(pattern: RegExp): Promise<RegExpExecArray>;
}

/** Starts the compiled `batchyard` command in a folder, without the settings of the shell that runs the tests. */
export function startCli(folder: string, args: string[], env: Record<string, string | undefined> = {}): CliProcess {
  // As `npx` does, it prefers a copy that is installed in the folder.
  const main = [join(folder, 'node_modules/.bin/batchyard')].find(existsSync) ?? MAIN;
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(BATCHYARD_|WAREHOUSE_|PORT$|FORCE_COLOR$|NODE_ENV$|TEST$)/.test(name),
  );
  const child = spawn(process.execPath, [main, ...args], {
    cwd: folder,
    env: { ...Object.fromEntries(inherited), ...env } as NodeJS.ProcessEnv,
  });
  const texts = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'] as const) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      texts[stream] += text;
      child.emit('output');
    });
  }
  const ended = once(child, 'close').then(([code]) => ({ code, ...texts }));
  const output = () => texts.stdout + texts.stderr;
  return {
    child,
    ended,
    output,
    async printed(pattern) {
      for (let hasEnded = false; ; ) {
        const match = pattern.exec(output());
        if (match) return match;
        if (hasEnded) throw new Error(`It ended without printing ${pattern}:\n${output()}`);
        hasEnded = await Promise.race([once(child, 'output').then(() => false), ended.then(() => true)]);
      }
    },
  };
}

export function runCli(folder: string, args: string[], env?: Record<string, string | undefined>): Promise<Ended> {
  return startCli(folder, args, env).ended;
}
