import { readdir, readFile, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';

const SCRIPT = /(?<!\.(?:d|test|spec))\.[cm]?[jt]s$/;

export interface JobFile {
  file: string;
  source: string;
}

/** The job files, and a stamp that changes with any script in or below the folder. */
export async function scanJobFiles(folder: string): Promise<{ files: JobFile[]; stamp: string }> {
  const scripts = await scriptsIn(folder);
  const stamps = await Promise.all(
    scripts.map((file) =>
      stat(file).then(
        ({ mtimeMs, size }) => `${file} ${mtimeMs} ${size}`,
        () => '',
      ),
    ),
  );
  const top = scripts.filter((file) => join(folder, basename(file)) === file);
  const sources = await Promise.all(
    top.map(async (file) => ({ file, source: await readFile(file, 'utf8').catch(() => 'defineJob') })),
  );
  return {
    files: sources.filter(({ source }) => /\bdefineJob\b|\bexport\s+default\b|\bdefault\s*}/.test(source)),
    stamp: stamps.join('\n'),
  };
}

async function scriptsIn(folder: string): Promise<string[]> {
  const found = await readdir(folder, { withFileTypes: true }).catch((error: NodeJS.ErrnoException) =>
    error.code === 'ENOENT' ? [] : Promise.reject(error),
  );
  const lists = found
    .filter(({ name }) => !name.startsWith('.') && name !== 'node_modules')
    .map((entry) =>
      entry.isDirectory()
        ? scriptsIn(join(folder, entry.name))
        : SCRIPT.test(entry.name)
          ? [join(folder, entry.name)]
          : [],
    );
  return (await Promise.all(lists)).flat().sort();
}
