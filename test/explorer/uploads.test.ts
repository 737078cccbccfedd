import { readdirSync, readFileSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { createUploads } from '../../engine/operate/uploads.ts';
import { repositoryKinds, scratchFolder } from '../support/repositories.ts';
import { everyItem, freshHistory, refusal } from './history.ts';

async function* bytes(...pieces) {
  for (const piece of pieces) yield Buffer.from(piece);
}

async function freshUploads(kind = 'sqlite') {
  const history = await freshHistory(kind);
  const root = scratchFolder();
  const folder = join(root, 'uploads');
  const files = () => readdirSync(root, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return {
    ...history,
    root,
    folder,
    files,
    uploads: createUploads({ repository: history.repository, folder, maxBytes: 10 }),
  };
}

describe('uploads', () => {
  it('never replace one another, even at the same moment', async () => {
    const { uploads } = await freshUploads();
    expect((await uploads.list()).items).toEqual([]);
    const saved = await Promise.all(['a', 'b', 'c'].map((text) => uploads.save('März.csv.gz', bytes(text, '!'))));
    expect(saved.map(({ path }) => readFileSync(path, 'utf8'))).toEqual(['a!', 'b!', 'c!']);
    const names = (await everyItem((page) => uploads.list(page))).map(({ name }) => name);
    expect(names.sort()).toEqual(['März-2.csv.gz', 'März-3.csv.gz', 'März.csv.gz']);
  });

  it('show only once they are whole, and leave nothing if they break off', async () => {
    const { uploads, files } = await freshUploads();
    async function* breaking() {
      yield* bytes('half');
      expect((await uploads.list()).items).toEqual([]);
      throw new Error('connection lost');
    }
    await expect(uploads.save('a.csv', breaking())).rejects.toThrow('connection lost');
    expect(files()).toEqual([]);
  });

  it('clear what a dead process left behind', async () => {
    const { uploads, folder, files } = await freshUploads();
    await uploads.save('a.csv', bytes());
    writeFileSync(join(folder, '.parts', 'old'), 'half');
    utimesSync(join(folder, '.parts', 'old'), 0, 0);
    await uploads.save('b.csv', bytes());
    expect(files().map(({ name }) => name)).toEqual(['a.csv', 'b.csv']);
  });

  it('are cut off at the first byte past the limit', async () => {
    const { uploads, files } = await freshUploads();
    let sent = 0;
    async function* endless() {
      while (++sent) yield* bytes('x');
    }
    await expect(uploads.save('big.csv', endless())).rejects.toMatchObject(refusal('too-large'));
    expect([sent, files()]).toEqual([11, []]);
    expect(await uploads.save('big.csv', bytes('0123456789'))).toMatchObject({ name: 'big.csv', bytes: 10 });
  });

  it('cannot reach outside their folder', async () => {
    const { uploads, root, folder, files } = await freshUploads();
    writeFileSync(join(root, 'outside'), 'kept');
    await uploads.save('inside', bytes());
    symlinkSync(join(root, 'outside'), join(folder, 'link'));
    for (const name of [
      '../outside',
      '..\\outside',
      join(root, 'outside'),
      '..',
      '',
      '.parts',
      'a\0',
      'x'.repeat(300),
    ]) {
      await expect(uploads.save(name, bytes('new'))).rejects.toMatchObject(refusal('invalid-request'));
      await expect(uploads.delete(name, { force: true })).rejects.toMatchObject(refusal('not-found'));
    }
    await expect(uploads.get('link')).rejects.toMatchObject(refusal('not-found'));
    expect((await uploads.save('link', bytes('new'))).name).toBe('link-2');
    expect(readFileSync(join(root, 'outside'), 'utf8')).toBe('kept');
    expect(files()).toHaveLength(3);
  });

  it.each(repositoryKinds)('are kept while a run can still use them, on %s', async (kind) => {
    const { uploads, addExecution, files } = await freshUploads(kind);
    const parameters = { input: (await uploads.save('a.csv', bytes())).path };
    await uploads.save('spare.csv', bytes());
    await addExecution({ parameters, after: await addExecution({ parameters, status: 'FAILED' }) });
    await addExecution({ parameters, status: 'FAILED', restartable: false });
    await addExecution({ parameters, status: 'ABANDONED' });
    const needing = [];
    for (const status of ['FAILED', 'STOPPED', 'STARTED'])
      needing.push((await addExecution({ parameters, status })).id);

    expect((await uploads.get('a.csv')).neededBy).toEqual(needing);
    await expect(uploads.delete('a.csv')).rejects.toMatchObject(refusal('needs-confirmation'));
    await uploads.delete('spare.csv');
    expect(files()).toHaveLength(1);
    await uploads.delete('a.csv', { force: true });
    expect(files()).toEqual([]);
  });
});
