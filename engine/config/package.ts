import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/** Where Batchyard itself is: the checkout, or a folder in `node_modules`. */
export const packageRoot: string = dirname(createRequire(import.meta.url).resolve('batchyard/package.json'));

export const version: string = JSON.parse(readFileSync(join(packageRoot, 'package.json'), 'utf8')).version;

/** In the folder in which a command starts. */
export const CONFIG_FILE = 'batchyard.config.ts';
