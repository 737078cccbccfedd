import { type ChildProcess, execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';

const START_SECONDS = 90;
const DEBIAN_POSTGRES = '/usr/lib/postgresql';

/** A database server of our own, on a free loopback port, with its data in a temporary folder. */
export interface DatabaseServer {
  port: number;
  /** The URL of a database that always exists, as the superuser. */
  url: string;
  /** Makes an empty database and gives its URL. */
  createDatabase(): Promise<string>;
  /** Shuts down cleanly, cutting all connections, and comes back on the same port. */
  restart(): Promise<void>;
  /** Dies without a checkpoint, and recovers on the same port. */
  crash(): Promise<void>;
  /** Ends the server and removes its data. */
  stop(): Promise<void>;
}

export function findProgram(name: string): string | undefined {
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES).sort((a, b) => +b - +a) : [];
  const folders = [
    ...versions.map((version) => join(DEBIAN_POSTGRES, version, 'bin')),
    ...(process.env.PATH ?? '').split(delimiter),
    '/usr/sbin',
  ];
  return folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
}

/** Whether to run the tests that need these programs. In CI they always run, so a missing program fails them. */
export function canTestWith(...programs: string[]): boolean {
  return process.env.CI === 'true' || programs.every(findProgram);
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

function programPath(name: string): string {
  const path = findProgram(name);
  if (!path) throw new Error(`The program "${name}" is not installed, and this test needs it.`);
  return path;
}

/** Database servers refuse to run as root. */
function unprivilegedUser(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string): number => Number(execFileSync('id', [flag, 'nobody']));
  return { uid: id('-u'), gid: id('-g') };
}

/** A server program and its temporary folder. Both go when this process exits. */
export class ServerProcess {
  readonly folder: string;
  readonly #user = unprivilegedUser();
  readonly #killSignal: NodeJS.Signals;
  #child: ChildProcess | undefined;

  constructor(name: string, killSignal: NodeJS.Signals) {
    this.folder = mkdtempSync(join(tmpdir(), `batchyard-${name}-`));
    if (this.#user) chownSync(this.folder, this.#user.uid, this.#user.gid);
    this.#killSignal = killSignal;
    process.once('exit', this.#remove);
  }

  /** Runs a set-up program to its end. */
  async run(program: string, args: string[]): Promise<void> {
    await promisify(execFile)(programPath(program), args, { ...this.#user, cwd: this.folder });
  }

  /** Starts the server, and returns once `probe` succeeds. */
  async start(program: string, args: string[], probe: () => Promise<unknown>): Promise<void> {
    const child = spawn(programPath(program), args, {
      ...this.#user,
      cwd: this.folder,
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    this.#child = child;
    let log = '';
    child.stderr.on('data', (text) => {
      log = (log + text).slice(-4000);
    });
    for (const deadline = Date.now() + START_SECONDS * 1000; ; await sleep(40)) {
      try {
        await probe();
        return;
      } catch (cause) {
        if (hasEnded(child) || Date.now() > deadline) throw new Error(`${program} did not start:\n${log}`, { cause });
      }
    }
  }

  async end(signal: NodeJS.Signals = this.#killSignal): Promise<void> {
    const child = this.#child;
    if (!child || hasEnded(child)) return;
    child.kill(signal);
    await once(child, 'exit');
  }

  async stop(): Promise<void> {
    await this.end();
    process.off('exit', this.#remove);
    this.#remove();
  }

  readonly #remove = (): void => {
    this.#child?.kill(this.#killSignal);
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  };
}

function hasEnded(child: ChildProcess): boolean {
  return child.exitCode !== null || child.signalCode !== null;
}
