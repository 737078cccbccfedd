import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, open } from 'node:fs/promises';
import { dirname } from 'node:path';
import { Refusal } from '../../views/refusal.ts';

export interface Started {
  /** How it ended, once it has. */
  ending: string | undefined;
}

/** Starts a program that outlives this server, with its output in a file and without Batchyard's own secrets. */
export async function startCommand([program = '', ...args]: string[], outputPath: string): Promise<Started> {
  await mkdir(dirname(outputPath), { recursive: true });
  const output = await open(outputPath, 'a', 0o600);
  try {
    const env = Object.fromEntries(
      Object.entries(process.env).filter(([name]) => !name.startsWith('BATCHYARD_')),
    ) as NodeJS.ProcessEnv;
    const child = spawn(program, args, { detached: true, stdio: ['ignore', output.fd, output.fd], env });
    const started: Started = { ending: undefined };
    child.once('exit', (code, signal) => {
      started.ending = signal ?? `exit code ${code}`;
    });
    child.unref();
    await once(child, 'spawn');
    return started;
  } catch (error) {
    throw new Refusal(
      'job-not-loaded',
      `The command "${program}" does not start: ${(error as NodeJS.ErrnoException).code}.`,
    );
  } finally {
    await output.close();
  }
}
