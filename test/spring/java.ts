import { execFile } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

const run = promisify(execFile);
const PROJECT = fileURLToPath(new URL('java', import.meta.url));
/** These programs run for seconds, so optimising them would cost more than it saves. */
const QUICK = ['-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC'];

export const RELEASES = {
  4: { batch: '4.3.10', jdbc: '5.3.31' },
  5: { batch: '5.2.6', jdbc: '6.2.12' },
  6: { batch: '6.0.4', jdbc: '7.0.1' },
};

/** Fetches one release of Spring Batch and compiles the program for it. Gives the command that runs it. */
export async function buildProgram(version: keyof typeof RELEASES, timeZone: string): Promise<string[]> {
  const { batch, jdbc } = RELEASES[version];
  const target = join(PROJECT, 'target', batch);
  if (!existsSync(target)) {
    const options = [`-Dbatch=${batch}`, `-Djdbc=${jdbc}`, `-DoutputDirectory=${target}`];
    const env = { ...process.env, MAVEN_OPTS: `${process.env.MAVEN_OPTS ?? ''} ${QUICK.join(' ')}` };
    await run('mvn', ['-q', 'dependency:copy-dependencies', ...options], { cwd: PROJECT, env });
  }
  const lines = ['Interop', `Wiring${version}`].flatMap((name) =>
    readFileSync(join(PROJECT, `${name}.java`), 'utf8').split('\n'),
  );
  const isImport = (line: string) => line.startsWith('import ');
  const text = [...lines.filter(isImport), ...lines.filter((line) => !isImport(line))].join('\n');
  const [source, compiled] = [join(target, 'Interop.java'), join(target, 'compiled.txt')];
  if (!existsSync(compiled) || readFileSync(compiled, 'utf8') !== text) {
    writeFileSync(source, text);
    await run('javac', [...QUICK.map((flag) => `-J${flag}`), '-encoding', 'UTF-8', '-cp', `${target}/*`, source]);
    writeFileSync(compiled, text);
  }
  return ['java', ...QUICK, `-Duser.timezone=${timeZone}`, '-cp', `${target}:${target}/*`, 'Interop'];
}

export function jdbcUrl(url: string): string {
  const { protocol, host, pathname, username } = new URL(url);
  return `jdbc:${protocol === 'mysql:' ? 'mariadb' : 'postgresql'}://${host}${pathname}?user=${username}`;
}

/** Runs commands in one JVM, and then gives every execution as Spring's own JobExplorer sees it, newest first. */
export async function runAndReport([program = '', ...args]: string[], ...commands: string[][]) {
  const { stdout } = await run(program, [...args, ...commands.flatMap((command) => [...command, 'then']), 'report']);
  return JSON.parse(/^REPORT (.*)/m.exec(stdout)?.[1] ?? '')
    .map((execution) => ({ ...execution, steps: execution.steps.sort((a, b) => a.id - b.id) }))
    .sort((a, b) => b.id - a.id);
}
