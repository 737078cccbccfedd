// With UPDATE_DUMPS=1, this also writes the dumps that `npm test` reads.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { attachSpring } from '../../engine/spring/source.ts';
import { SpringSourceConfig } from '../../engine/views/spring-config.ts';
import { findProgram } from '../support/server-process.ts';
import { buildProgram, jdbcUrl, runAndReport } from './java.ts';
import { CASES, DATABASES, dumpPath, figuresOf, TIME_ZONE } from './support.ts';

/** Written by hand, so that the dumps owe nothing to Batchyard's idea of the grammar. */
function run(version: number, job: string, label: string, failAt = 0): string[] {
  const old = [
    'count(long)=55',
    'day(date)=2027/01/31',
    'share(double)=12500000',
    `-failAt(long)=${failAt}`,
    '-pause(long)=0',
    '-password=hunter22',
  ];
  const modern = [
    'count=55,java.lang.Long',
    'day=2027-01-31,java.time.LocalDate',
    'share=12500000,java.lang.Double',
    `failAt=${failAt},java.lang.Long,false`,
    'pause=0,java.lang.Long,false',
    'password=hunter22,java.lang.String,false',
  ];
  return ['run', job, `label=${label}`, ...(version === 4 ? old : modern)];
}

function dump(url: string): string {
  const { port, pathname, protocol } = new URL(url);
  const [program = '', ...args] =
    protocol === 'mysql:'
      ? [
          'mariadb-dump',
          '--no-defaults',
          '--compact',
          '-h127.0.0.1',
          `-P${port}`,
          '-uroot',
          `--ignore-table=${pathname.slice(1)}.copied`,
          pathname.slice(1),
        ]
      : ['pg_dump', '--inserts', '--no-owner', '--exclude-table=copied', url];
  const text = execFileSync(findProgram(program) ?? program, args, { encoding: 'utf8' });
  const statements = text.replace(/^(--.*|SET .*|\\(un)?restrict .*|\/\*M?!.*|)\n/gm, '');
  return protocol === 'mysql:' ? `SET foreign_key_checks = 0;\n${statements}` : statements;
}

test.each(CASES)("the figures are those of Spring's own JobExplorer: $name", async ({ version, database, name }) => {
  const url = await DATABASES[database].fresh();
  const report = await runAndReport(
    [...(await buildProgram(version, TIME_ZONE)), jdbcUrl(url)],
    ['init'],
    run(version, 'load', 'whole'),
    run(version, 'load', 'mended', 35),
    run(version, 'load', 'mended'),
    run(version, 'load', 'early', 25),
    run(version, 'load', 'late', 45),
    run(version, 'spread', 'parts'),
    run(version, 'spread', 'broken', 25),
  );
  if (process.env.UPDATE_DUMPS) {
    writeFileSync(dumpPath(`${name}.sql`), dump(url));
    writeFileSync(dumpPath(`${name}.jsonl`), report.map((execution) => `${JSON.stringify(execution)}\n`).join(''));
  }
  const source = attachSpring(name, SpringSourceConfig.parse({ url, timeZone: TIME_ZONE }), '');
  expect(report).toHaveLength(7);
  expect(await figuresOf(source.explorer)).toEqual(report);
  expect((await source.detail()).version).toBe(version);
  await source.close();
});
