import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { openRepository, type Repository } from '../../engine/repository/repository.ts';
import { makeFolder, removeFolder } from './folders.ts';
import { freshPostgres, hasPostgres } from './postgres.ts';

export type RepositoryKind = 'sqlite' | 'postgres';

/** For `describe.each(repositoryKinds)('… on %s', (kind) => …)`. */
export const repositoryKinds: RepositoryKind[] = hasPostgres ? ['sqlite', 'postgres'] : ['sqlite'];

/** A folder that is removed when the current test ends. */
export function scratchFolder(): string {
  const folder = makeFolder('test');
  onTestFinished(() => removeFolder(folder));
  return folder;
}

/** The URL of a repository that has no tables yet. Call it inside a test or `beforeEach`. */
export async function freshRepositoryUrl(kind: RepositoryKind): Promise<string> {
  return kind === 'sqlite' ? `sqlite:${join(scratchFolder(), 'data', 'repository.db')}` : freshPostgres();
}

/** Opens a repository, and closes it when the current test ends. */
export async function openForTest(url: string): Promise<Repository> {
  const repository = await openRepository(url);
  onTestFinished(() => repository.close());
  return repository;
}

export async function freshRepository(kind: RepositoryKind): Promise<Repository> {
  return openForTest(await freshRepositoryUrl(kind));
}
