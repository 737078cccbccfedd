import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';

const POLL_MS = 50;
const TICK_MS = 10;

export interface Measurement {
  /** From launch to end, by the program's own account. */
  jobMs: number;
  /** From the start of the command to its exit. */
  processMs?: number;
  /** Of all the command's processes, without the database server. */
  cpuMs?: number;
  /** Peak resident memory of the process that runs the job, and the sum over all the command's processes. */
  runnerMb?: number;
  allMb?: number;
}

export interface Finished extends Omit<Required<Measurement>, 'jobMs'> {
  stdout: string;
}

export interface CommandOptions {
  cwd?: string;
  env?: Record<string, string>;
  exitCode?: number;
}

/** Runs a command to its end, and says what it took. The figures come from Linux's /proc, alike for every program. */
export async function measureCommand(program: string, args: string[], options: CommandOptions = {}): Promise<Finished> {
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith('BATCHYARD_'));
  const env = { ...Object.fromEntries(inherited), ...options.env } as NodeJS.ProcessEnv;
  const [cpuBefore, startedAt] = [cpuOfEndedChildren(), performance.now()];
  const child = spawn(program, args, { cwd: options.cwd, env });
  const peaks = watchMemory(child);
  const [[code], stdout, stderr] = await Promise.all([once(child, 'exit'), text(child.stdout), text(child.stderr)]);
  const processMs = performance.now() - startedAt;
  if (code !== (options.exitCode ?? 0)) throw new Error(`${program} ${args.join(' ')} exited with ${code}:\n${stderr}`);
  const [own = 0, ...children] = [...peaks.values()];
  return {
    stdout,
    processMs,
    cpuMs: cpuOfEndedChildren() - cpuBefore,
    runnerMb: children.length > 0 ? Math.max(...children) : own,
    allMb: children.reduce((sum, peak) => sum + peak, own),
  };
}

/** The peak so far of the process and then of each of its descendants, in MB. */
function watchMemory(child: ChildProcess): Map<string, number> {
  const peaks = new Map<string, number>();
  const look = (pid: string): void => {
    const kilobytes = /^VmHWM:\s*(\d+)/m.exec(ofProcess(`${pid}/status`))?.[1];
    if (kilobytes) peaks.set(pid, Number(kilobytes) / 1024);
    for (const descendant of ofProcess(`${pid}/task/${pid}/children`).match(/\d+/g) ?? []) look(descendant);
  };
  const timer = setInterval(() => look(String(child.pid)), POLL_MS);
  child.once('close', () => clearInterval(timer));
  return peaks;
}

function cpuOfEndedChildren(): number {
  const [user, system] = (ofProcess('self/stat').split(') ')[1] ?? '').split(' ').slice(13, 15);
  return (Number(user) + Number(system)) * TICK_MS;
}

/** Empty once the process has gone. */
export function ofProcess(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, 'utf8');
  } catch {
    return '';
  }
}
