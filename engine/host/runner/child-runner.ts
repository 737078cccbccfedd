import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import type { BirpcReturn } from 'birpc';
import { packageRoot } from '../../config/package.ts';
import type { Journal } from '../../define/journal.ts';
import type { RunnerService } from '../../define/runner.ts';
import { forEachLine } from '../../io/lines-of.ts';
import type { Settings } from '../settings.ts';
import { LOG_MARK, openChannel, PULSE_FD, PULSE_MS } from './channel.ts';
import { type Death, journalOf, RunnerDied, type RunnerListener, type RunnerProcess } from './process.ts';

// Runners are always the compiled code.
const MAIN = join(packageRoot, 'dist/host/runner/main.js');
/**
 * A chunk's items live just long enough to look permanent. Left alone, V8 would soon put them among the old objects,
 * and let those grow fourfold between collections.
 */
export const HEAP_FLAGS = ['--no-allocation-site-pretenuring', '--min-semi-space-size=16', '--heap-growing-percent=50'];
const EXIT_PATIENCE_MS = 2_000;
const START_PATIENCE_MS = 30_000;

/** A child process in a process group of its own, so that a terminal's Ctrl-C reaches only the host. */
export class ChildRunner implements RunnerProcess {
  listener: RunnerListener | undefined;
  alive = true;
  readonly service: BirpcReturn<RunnerService, Journal>;
  readonly #child: ChildProcess;
  readonly #gone: Promise<void>;
  #death: Death | undefined;
  #outOfMemory = false;

  constructor({ data, leaseSeconds, connections }: Settings, preloadsPostgres = false) {
    const child = fork(MAIN, [join(data, 'cache'), String(preloadsPostgres)], {
      stdio: ['ignore', 'pipe', 'pipe', 'ipc', 'pipe'],
      detached: true,
      serialization: 'advanced',
      execArgv: HEAP_FLAGS,
      env: { ...process.env, BATCHYARD_DATA: data, BATCHYARD_RUNNER_CONNECTIONS: JSON.stringify(connections) },
    });
    this.#child = child;
    this.service = openChannel<RunnerService, Journal>(
      // A send that fails means that the child is exiting, and its exit answers the call.
      { send: (message) => child.send(message, () => {}), onMessage: (listener) => child.on('message', listener) },
      journalOf(this),
    );
    const heard = Promise.all([
      forEachLine(child.stdout as Readable, (line) => this.#hearStdout(line)),
      forEachLine(child.stderr as Readable, (line) => this.#hearStderr(line)),
    ]);
    this.#gone = this.#watchExit(heard, this.#watchPulse(leaseSeconds * 1000));
  }

  get pid(): number | undefined {
    return this.#child.pid;
  }

  kill(message: string): void {
    this.#death ??= { message, errors: [] };
    if (this.alive) this.#killGroup();
  }

  async dismiss(): Promise<void> {
    if (this.#child.connected) this.#child.disconnect();
    const timer = setTimeout(() => this.kill('The runner did not exit.'), EXIT_PATIENCE_MS);
    await this.#gone;
    clearTimeout(timer);
  }

  async #watchExit(heard: Promise<unknown>, pulse: NodeJS.Timeout): Promise<void> {
    const [code, signal] = await once(this.#child, 'exit').catch((error: Error) => {
      this.#death ??= { message: `The runner could not be started: ${error.message}`, errors: [] };
      return [];
    });
    this.alive = false;
    clearInterval(pulse);
    this.#killGroup();
    // A program that has left the group may hold the pipes open for ever.
    await Promise.race([heard, sleep(EXIT_PATIENCE_MS, undefined, { ref: false })]);
    for (const stream of this.#child.stdio) stream?.destroy();
    this.service.$close(new RunnerDied(this.#death ?? { message: this.#explain(code, signal), errors: [] }));
  }

  /** Missed beats are counted, not timed, so that a host which was itself asleep blames nobody. */
  #watchPulse(leaseMs: number): NodeJS.Timeout {
    let beatsLeft = START_PATIENCE_MS / PULSE_MS;
    (this.#child.stdio[PULSE_FD] as Readable)
      .on('error', () => {})
      .on('data', () => {
        beatsLeft = Math.max(4, leaseMs / PULSE_MS);
      });
    return setInterval(() => {
      if (--beatsLeft < 0) this.kill("The job's process was frozen for longer than its lease, and was killed.");
    }, PULSE_MS);
  }

  #explain(code: number | null, signal: string | null): string {
    if (this.#outOfMemory) return "The job's process ran out of memory.";
    if (signal) return `The job's process was killed by ${signal}.`;
    return `The job's process exited with code ${code}. Job code must throw an error, and not call process.exit.`;
  }

  #hearStdout(line: string): void {
    const [text = '', entry] = line.split(LOG_MARK, 2);
    const told = entry === undefined ? undefined : parseEntry(entry);
    if (text !== '' || !told) this.listener?.onOutput('stdout', told ? text : line);
    if (told?.crash)
      this.#death ??= {
        ...told.crash,
        message: `An error that nothing caught ended the job's process: ${told.crash.message}`,
      };
    else if (told) this.listener?.onLog(told);
  }

  #hearStderr(line: string): void {
    this.#outOfMemory ||= line.includes('JavaScript heap out of memory');
    this.listener?.onOutput('stderr', line);
  }

  #killGroup(): void {
    try {
      if (this.#child.pid) process.kill(-this.#child.pid, 'SIGKILL');
    } catch {
      // Nothing of the group is left.
    }
  }
}

/** A record that the job prints may hold the mark too. */
function parseEntry(text: string): (Parameters<RunnerListener['onLog']>[0] & { crash?: Death }) | undefined {
  try {
    const entry = JSON.parse(text);
    return entry.crash || typeof entry.message === 'string' ? entry : undefined;
  } catch {
    return undefined;
  }
}
