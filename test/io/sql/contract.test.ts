import { sqlWriter } from 'batchyard';
import { checkWriter } from 'batchyard/testing';
import { test } from 'vitest';
import { onEachDatabase, range, rowsWith } from './targets.ts';

const IDS = range(1, 7);

// The table has no key, so that a row which is written twice shows.
const WRITERS = {
  'a table': { table: 't' },
  "the job's statements": { write: (rows, tx) => tx.insert('t', rows) },
  'a table at the end': { table: 't', publish: 'at-end' },
};

onEachDatabase(({ create }) => {
  test.each(Object.keys(WRITERS))('a writer of %s keeps the contract', async (kind) => {
    const { url, sql, ids } = await create('CREATE TABLE t (id int)');
    const target = async () => {
      await sql('DELETE FROM t');
      return { writer: () => sqlWriter({ url, ...WRITERS[kind] }), contents: ids };
    };
    await checkWriter({ items: rowsWith(...IDS), target, contents: IDS });
  });
});
