import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { queryPostgres } from '../../test/support/postgres.ts';
import { findProgram } from '../../test/support/server-process.ts';
import { type Measurement, measureCommand } from './measure.ts';

const PROJECT = fileURLToPath(new URL('../spring', import.meta.url));
const [LIBRARIES, CLASSES] = [join(PROJECT, 'target/dependency'), join(PROJECT, 'target/classes')];
const SYSTEM_JDKS = '/usr/lib/jvm';

interface Spring {
  java: string;
  versions: string;
}

let built: { spring: Spring | undefined } | undefined;

/** Fetches and compiles the Spring Batch program at the first call. Gives nothing without a JDK and Maven. */
export function findSpring(): Spring | undefined {
  built ??= { spring: build() };
  return built.spring;
}

export function viaSpring(
  url: string,
  job: string,
  size: number,
  paths: string[],
): (() => Promise<Measurement>) | undefined {
  const spring = findSpring();
  if (!spring) return undefined;
  const { host, pathname, username } = new URL(url);
  const jdbc = `jdbc:postgresql://${host}${pathname}?user=${username}&currentSchema=spring,public`;
  const options = ['-XX:+UseSerialGC', '-cp', `${CLASSES}:${LIBRARIES}/*`];
  return async () => {
    await queryPostgres(url, 'DROP SCHEMA IF EXISTS spring CASCADE; CREATE SCHEMA spring');
    const { stdout, ...figures } = await measureCommand(spring.java, [
      ...options,
      'Benchmark',
      jdbc,
      job,
      `${size}`,
      ...paths,
    ]);
    return { ...figures, jobMs: Number(stdout) };
  };
}

function build(): Spring | undefined {
  const jdk = newestJdk();
  if (!jdk || !findProgram('mvn')) {
    console.log('Spring Batch is left out, because it needs Maven and a JDK, 17 or later.');
    return undefined;
  }
  if (!existsSync(LIBRARIES))
    execFileSync('mvn', ['-q', 'dependency:copy-dependencies'], { cwd: PROJECT, stdio: 'inherit' });
  const sources = readdirSync(join(PROJECT, 'src')).map((name) => join(PROJECT, 'src', name));
  const changedAt = (path: string): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (sources.some((source) => changedAt(source) > changedAt(join(CLASSES, 'Benchmark.class'))))
    execFileSync(join(jdk.home, 'bin/javac'), ['--release', '17', '-cp', `${LIBRARIES}/*`, '-d', CLASSES, ...sources], {
      stdio: 'inherit',
    });
  const version = /spring-batch-core-([\d.]+)\.jar/.exec(readdirSync(LIBRARIES).join())?.[1];
  return { java: join(jdk.home, 'bin/java'), versions: `Spring Batch ${version} on JDK ${jdk.version}` };
}

function newestJdk(): { home: string; version: number } | undefined {
  const onPath = findProgram('javac');
  const homes = [
    process.env.JAVA_HOME,
    onPath && join(realpathSync(onPath), '../..'),
    ...(existsSync(SYSTEM_JDKS) ? readdirSync(SYSTEM_JDKS).map((name) => join(SYSTEM_JDKS, name)) : []),
  ];
  return homes
    .flatMap((home) => (home && existsSync(join(home, 'bin/javac')) ? [home] : []))
    .map((home) => ({
      home,
      version: Number(/JAVA_VERSION="(\d+)/.exec(readFileSync(join(home, 'release'), 'utf8'))?.[1]),
    }))
    .filter(({ version }) => version >= 17)
    .sort((a, b) => b.version - a.version)[0];
}
