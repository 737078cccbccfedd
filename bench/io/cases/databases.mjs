// Both sides commit durably once for each chunk, and each baseline takes the driver's fastest ordinary way.
import { join } from 'node:path';
import { batchyard as by, CHUNK, chunksOf, commitAll, drain, fromTests } from '../kit.mjs';

/** @typedef {import('../kit.mjs').Sale} Sale */
/** @typedef {import('../kit.mjs').Setting} Setting */
/**
 * @typedef {object} Driver
 * @property {(text: string) => Promise<unknown>} run
 * @property {(chunk: Sale[]) => Promise<unknown>} insert
 * @property {(after: number) => Promise<Sale[]>} page
 * @property {() => unknown} close
 */

const COLUMNS = ['order_id', 'order_date', 'customer', 'email', 'sku', 'quantity', 'total_cents', 'note'];
const TYPES = ['int', 'text', 'text', 'text', 'text', 'int', 'int', 'text'];
const TABLE = `CREATE TABLE sales (${COLUMNS.map((name, at) => `${name} ${TYPES[at]} NOT NULL`)}, PRIMARY KEY (order_id))`;
const MODEL = `model sales {\n${COLUMNS.map((name, at) => `${name} ${TYPES[at] === 'int' ? 'Int' : 'String'}`).join('\n')}\n@@id([order_id])\n}`;
const pageAfter = (/** @type {string} */ mark) =>
  `SELECT * FROM sales WHERE order_id > ${mark} ORDER BY order_id LIMIT ${CHUNK}`;
const urlOf = (/** @type {Setting} */ { url, folder }) => url ?? `sqlite:${join(folder, 'sales.db')}`;

/** @param {string} url @returns {Promise<Driver>} */
async function betterSqlite(url) {
  const db = new (await import('better-sqlite3')).default(url.slice('sqlite:'.length));
  db.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL');
  const insert = db.transaction((/** @type {Sale[]} */ chunk) => {
    const statement = db.prepare(`INSERT INTO sales VALUES (${COLUMNS.map(() => '?')})`);
    for (const sale of chunk) statement.run(Object.values(sale));
  });
  return {
    run: async (text) => db.exec(text),
    insert: async (chunk) => insert(chunk),
    page: async (after) => /** @type {Sale[]} */ (db.prepare(pageAfter('?')).all(after)),
    close: () => db.close(),
  };
}

/** @param {string} url @returns {Promise<Driver>} */
async function pg(url) {
  const client = new (await import('pg')).default.Client(url);
  await client.connect();
  const text = `INSERT INTO sales SELECT * FROM unnest(${TYPES.map((type, at) => `$${at + 1}::${type}[]`)})`;
  const columnsOf = (/** @type {Record<string, unknown>[]} */ chunk) =>
    COLUMNS.map((name) => chunk.map((sale) => sale[name]));
  return {
    run: (statement) => client.query(statement),
    insert: (chunk) => client.query({ name: 'insert', text, values: columnsOf(chunk) }),
    page: async (after) => (await client.query(pageAfter('$1'), [after])).rows,
    close: () => client.end(),
  };
}

/** @param {string} url @returns {Promise<Driver>} */
async function mysql2(url) {
  const connection = await (await import('mysql2/promise')).createConnection(url);
  return {
    run: (text) => connection.query(text),
    insert: (chunk) => connection.query('INSERT INTO sales VALUES ?', [chunk.map(Object.values)]),
    page: async (after) => /** @type {Sale[]} */ ((await connection.execute(pageAfter('?'), [after]))[0]),
    close: () => connection.end(),
  };
}

/** @param {string} url */
async function prismaClient(url) {
  return (await fromTests('prisma-client.ts')).prismaClientFor(MODEL, url);
}

/** @param {string} url @returns {Promise<Driver>} */
async function prisma(url) {
  const client = await prismaClient(url);
  return {
    run: (text) => client.$executeRawUnsafe(text),
    insert: (data) => client.sales.createMany({ data }),
    page: (gt) => client.sales.findMany({ where: { order_id: { gt } }, orderBy: { order_id: 'asc' }, take: CHUNK }),
    close: () => client.$disconnect(),
  };
}

/** @param {string} file @param {string} starter @returns {import('../kit.mjs').Case['start']} */
function server(file, starter) {
  return async () => {
    const started = await (await fromTests(file))[starter]();
    return { url: await started.createDatabase(), stop: started.stop };
  };
}

/** @param {string} baseline @param {(url: string) => Promise<Driver>} connect @param {import('../kit.mjs').Case['start']} [start] */
function sidesOf(baseline, connect, start) {
  /** @template T @param {(driver: Driver, rows: number) => Promise<T>} work @returns {(setting: Setting) => Promise<T>} */
  const using = (work) => async (setting) => {
    const driver = await connect(urlOf(setting));
    return work(driver, setting.rows).finally(driver.close);
  };
  const reset = using((driver) => driver.run('DROP TABLE IF EXISTS sales').then(() => driver.run(TABLE)));
  const write = using(async (driver, rows) => {
    for (const chunk of chunksOf(rows)) await driver.insert(chunk);
    return rows;
  });
  const read = using(async (driver) => {
    let count = 0;
    for (let page = await driver.page(0); page.length > 0; page = await driver.page(page.at(-1)?.order_id ?? 0)) {
      count += page.length;
    }
    return count;
  });
  const analyze = using((driver) => driver.run(connect === mysql2 ? 'ANALYZE TABLE sales' : 'ANALYZE sales'));
  const prepare = (/** @type {Setting} */ setting) =>
    reset(setting)
      .then(() => write(setting))
      .then(() => analyze(setting));
  return { reader: { baseline, start, prepare, bare: read }, writer: { baseline, start, reset, bare: write } };
}

const postgres = server('postgres.ts', 'startPostgres');
const DATABASES = {
  SQLite: sidesOf('better-sqlite3', betterSqlite),
  PostgreSQL: sidesOf('pg', pg, postgres),
  MariaDB: sidesOf('mysql2', mysql2, server('mariadb.ts', 'startMariaDb')),
};
const PRISMA = sidesOf('Prisma Client', prisma, postgres);

/** @param {Setting} setting @param {(client: any) => Promise<number>} work @returns {Promise<number>} */
async function withClient(setting, work) {
  const client = await prismaClient(urlOf(setting));
  return work(client).finally(() => client.$disconnect());
}

/** @type {import('../kit.mjs').Case[]} */
const cases = Object.entries(DATABASES).flatMap(([name, { reader, writer }]) => [
  {
    ...reader,
    name: `sqlReader, ${name}`,
    ours: (setting) => drain(by.sqlReader({ url: urlOf(setting), table: 'sales' })),
  },
  {
    ...writer,
    name: `sqlWriter, ${name}`,
    ours: (setting) => commitAll(by.sqlWriter({ url: urlOf(setting), table: 'sales' }), setting.rows),
  },
]);
cases.push(
  {
    ...PRISMA.reader,
    name: 'prismaReader, PostgreSQL',
    share: 0.25,
    ours: (setting) =>
      withClient(setting, (client) => drain(by.prismaReader({ model: client.sales, key: 'order_id' }))),
  },
  {
    ...PRISMA.writer,
    name: 'prismaWriter, PostgreSQL',
    share: 0.1,
    ours: (setting) =>
      withClient(setting, (client) =>
        commitAll(by.prismaWriter({ client, write: (data, tx) => tx.sales.createMany({ data }) }), setting.rows),
      ),
  },
);
export default cases;
