import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Where Batchyard itself is: the checkout, or a folder in `node_modules`. */
export const packageRoot: string = fileURLToPath(new URL('../..', import.meta.url));

export const version: string = JSON.parse(readFileSync(join(packageRoot, 'package.json'), 'utf8')).version;

/** In the folder in which a command starts. */
export const CONFIG_FILE = 'batchyard.config.ts';
