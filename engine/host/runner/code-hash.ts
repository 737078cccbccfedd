import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { sep } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Jiti } from 'jiti';

/** Passes over `import type`. It matches in comments too, which at worst adds a module that is not run. */
const IMPORT = /\bimport type [^'"]+['"]|\b(?:from|import|require)\s*\(?\s*['"]([^'"\n]+)['"]/g;
const MODULE_URL = /^file:.*\.([cm]?[jt]sx?|json)$/;

const isOwn = (path: string): boolean => !path.split(sep).includes('node_modules');

/**
 * Of a loaded job file and the project's modules that it imports. By content alone, since each machine may keep the
 * project in another place. Node keeps no list of the ES modules that it has loaded, so imports are followed too.
 */
export function hashOfCode(jiti: Jiti, file: string): string {
  const paths = new Set([file, ...Object.keys(jiti.cache).filter(isOwn)]);
  const hashes = new Set<string>();
  for (const path of paths) {
    const text = readFileSync(path, 'utf8');
    hashes.add(hash('sha256', text));
    for (const [, name] of text.matchAll(IMPORT)) {
      if (!name || /^(batchyard($|\/)|node:)/.test(name)) continue;
      const url = jiti.esmResolve(name, { parentURL: pathToFileURL(path), try: true }) ?? '';
      if (MODULE_URL.test(url) && isOwn(fileURLToPath(url))) paths.add(fileURLToPath(url));
    }
  }
  return hash('sha256', [...hashes].sort().join()).slice(0, 16);
}
