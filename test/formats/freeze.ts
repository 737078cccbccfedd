// `npm run freeze` stores what this version leaves behind in frozen/VERSION, for frozen.test.ts to open ever after.
// It needs sqlite3, pg_dump and mariadb-dump.
import { strictEqual } from 'node:assert';
import { isUtf8 } from 'node:buffer';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import { packageRoot, version } from '../../engine/config/package.ts';
import { OWNER } from '../../engine/host/owner.ts';
import { csvWriter, defineJob } from '../../engine/index.ts';
import { runJob } from '../../engine/testing/index.ts';
import { queryMariaDb, startMariaDb } from '../support/mariadb.ts';
import { queryPostgres, startPostgres } from '../support/postgres.ts';
import { FORMATS, IDENTITY, PASSWORD, ROWS } from './jobs.ts';
import { ACTOR, COPY, FROZEN, HERE, INCREMENTAL, openSite, SETS, USER } from './site.ts';

if (existsSync(join(FROZEN, version)))
  throw new Error(`${version} is frozen. If it is not released, remove its folder.`);

const output = (program, ...args) => execFileSync(program, args, { encoding: 'utf8' });
const [postgres, mariadb] = await Promise.all([startPostgres({ fsync: false }), startMariaDb({ fsync: false })]);

const DATABASES = {
  sqlite: {
    create: (name) => `sqlite:${name}.db`,
    run: (url, sql) => output('sqlite3', url.slice('sqlite:'.length), sql),
    dump: (url) => output('sqlite3', url.slice('sqlite:'.length), '.dump'),
    time: 'text',
    bytes: ['blob', "x'00ff'"],
  },
  postgres: {
    create: () => postgres.createDatabase(),
    run: queryPostgres,
    dump: (url) => output('pg_dump', '--inserts', '--no-owner', url).replace(/^(--.*|\\.*|)\n/gm, ''),
    time: 'timestamptz',
    bytes: ['bytea', "'\\x00ff'"],
  },
  mariadb: {
    create: () => mariadb.createDatabase(),
    run: queryMariaDb,
    dump(url) {
      const place = ['--no-defaults', '--host=127.0.0.1', `--port=${mariadb.port}`, '--user=root'];
      const dump = output('mariadb-dump', ...place, '--compact', '--hex-blob', new URL(url).pathname.slice(1));
      return dump.replace(/^\/\*.*\n/gm, '');
    },
    time: 'datetime(6)',
    bytes: ['varbinary(9)', "x'00ff'"],
  },
};

/** No table but the copies' has a key, so that a row which is written twice shows. */
function targetTables({ time, bytes: [bytesType, bytes] }) {
  const source = ROWS.map(
    ({ n, name }) =>
      `(${n}, '${n === 6 ? 5 : n}', '${name}', '2027-01-05 10:00:00.12345${n >> 2}', ${2n ** 53n + BigInt(n)}, ${bytes})`,
  );
  const plain = ['by_lines', 'by_keys', 'by_values', 'staged', 'staged_too', 'flow'];
  return `${plain.map((table) => `CREATE TABLE ${table} (n int, name text);`).join('')}
    CREATE TABLE risen (n int PRIMARY KEY, name text);
    CREATE TABLE replaced (n int PRIMARY KEY, name text);
    INSERT INTO replaced VALUES (99, 'old');
    CREATE TABLE source (n int, digits text, name text, at ${time}, id bigint, bytes ${bytesType});
    INSERT INTO source VALUES ${source};`;
}

async function makeInputs(hasFileJobs) {
  const write = (writer) =>
    runJob(
      defineJob({
        name: 'input',
        steps: (step) => [
          step
            .chunk('write')
            .read(() => ROWS)
            .write(() => writer),
        ],
      }),
    );
  for (const [ending, [, writer]] of Object.entries(FORMATS))
    if (hasFileJobs || ending === 'csv') await write(writer(`in/rows.${ending}`));
  if (hasFileJobs) await write(csvWriter('in/part.csv', { split: { every: 3 } }));
  writeFileSync('in/flawed.csv', readFileSync('in/rows.csv', 'utf8').replace('\n2,', '\ntwo,'));
}

async function use(site) {
  const ends = async (status, job, parameters) => {
    const run = await site.run(job, { parameters });
    strictEqual(run.status, status, `${job}: ${run.failure?.message}`);
    return run;
  };
  const secret = { day: '2027-01-05', password: PASSWORD };
  for (const job of site.failingJobs) {
    const { id, failure } = await ends('FAILED', job, job === 'flow' ? secret : {});
    strictEqual(/Broken on purpose|403/.test(failure.message), true, failure.message);
    if (job !== 'flow') continue;
    const [skipped] = (await site.explorer.skipped(id)).items;
    await site.operator.correctSkipped(id, skipped.id, { ...skipped.record, n: '2' });
  }
  await ends('COMPLETED', 'identity', IDENTITY);
  await ends('COMPLETED', 'copy-table', INCREMENTAL);
  await ends('FAILED', 'copy-table', {
    ...COPY,
    toTable: 'replaced',
    columns: 'digits as n,name',
    mode: 'replace',
    chunkSize: 2,
  });

  const rule = { cron: '30 2 * * MON', timeZone: 'Europe/Berlin', exclude: ['12-24'] };
  await site.schedules.add('scheduled', { name: 'weekly', ...rule, parameters: { ...secret, day: '{{date}}' } });
  await site.admin.addUser({ ...USER, role: 'operator', jobs: ['flow'] });
  writeFileSync('token', (await site.admin.createToken({ role: 'viewer', name: ACTOR.name })).token);
  await site.repository.db.apiToken.updateMany({ data: { expiresAt: new Date('2999-01-01') } });
}

async function freeze(name, set) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'batchyard-freeze-')));
  process.chdir(folder);
  for (const each of ['in', 'out']) mkdirSync(each);
  const urls = {};
  for (const role of ['repository', 'target']) urls[role] = await DATABASES[set[role]].create(role);
  const target = DATABASES[set.target];
  await target.run(urls.target, targetTables(target));
  await makeInputs(set.hasFileJobs);
  const site = await openSite({ ...set, ...urls, broken: true });
  await use(site).finally(site.close);

  const files = globSync('**', { dot: true, ignore: '*.db*' })
    .sort()
    .map((path) => {
      const bytes = readFileSync(path);
      return [path, isUtf8(bytes) ? bytes.toString() : { base64: bytes.toString('base64') }];
    });
  const frozen = join(FROZEN, version, name);
  mkdirSync(frozen, { recursive: true });
  writeFileSync(join(frozen, 'files.json'), `${JSON.stringify(Object.fromEntries(files), null, 2)}\n`);
  for (const [role, url] of Object.entries(urls)) {
    const dump = DATABASES[set[role]].dump(url);
    const anywhere = dump.replaceAll(folder, HERE).replaceAll(packageRoot, '/batchyard').replaceAll(OWNER, '1 host');
    writeFileSync(join(frozen, `${role}.sql`), anywhere);
  }
  process.chdir(packageRoot);
  rmSync(folder, { recursive: true });
}

// Whole stacks would be most of each dump.
Error.stackTraceLimit = 1;
try {
  for (const [name, set] of Object.entries(SETS)) await freeze(name, set);
} finally {
  await Promise.all([postgres.stop(), mariadb.stop()]);
}
