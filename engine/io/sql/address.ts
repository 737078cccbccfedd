import { resolve } from 'node:path';
import { FatalError } from '../../define/errors.ts';
import type { Dialect } from './dialect.ts';
import { mysql } from './mysql/dialect.ts';
import { postgres } from './postgres/dialect.ts';
import { sqlite } from './sqlite/dialect.ts';

export interface Address {
  dialect: Dialect;
  /** What the driver connects to: a URL, or the path of a file. It may hold a password, so never show it. */
  target: string;
  /** For messages. */
  name: string;
}

const FILE_SCHEME = /^(sqlite|file):(\/\/)?/i;
const SERVER_SCHEMES = new Map([
  ['postgres:', postgres],
  ['postgresql:', postgres],
  ['mysql:', mysql],
  ['mariadb:', mysql],
]);
const FORMS = 'sqlite:PATH, postgres://USER@HOST/DATABASE or the same with mysql://, where :PASSWORD may follow USER';

const names = new Map<string, string>();

/** From now on, messages in this process call that database `name`, and show nothing of its URL. */
export function nameAddress(url: string, name: string): void {
  if (!names.has(url)) names.set(url, name);
}

export function parseAddress(url: string | undefined): Address {
  if (!url) {
    throw new FatalError(
      `The database URL is ${url === '' ? 'empty' : 'missing'}. If it comes from an environment variable, ` +
        `set that in .env or in the environment, and start any server or worker again. The forms are ${FORMS}.`,
    );
  }
  const address = FILE_SCHEME.test(url) ? fileAddress(url.replace(FILE_SCHEME, '')) : serverAddress(url);
  return { ...address, name: names.get(url) ?? address.name };
}

function fileAddress(path: string): Address {
  if (path === '' || path === ':memory:') {
    throw new FatalError('A SQLite database must be a file, so that a restart finds it again. Use sqlite:PATH.');
  }
  const target = resolve(path);
  return { dialect: sqlite, target, name: `sqlite:${target}` };
}

function serverAddress(target: string): Address {
  // A URL for a Unix socket has a user but no host.
  const text = target.replace('@/', '@localhost/');
  const url = URL.canParse(text) ? new URL(text) : undefined;
  const dialect = url && SERVER_SCHEMES.get(url.protocol);
  // With an unescaped / ? or # in it, a password ends up in the parts of the URL that messages show.
  if (!dialect || [url.pathname, url.hash, ...url.searchParams.keys()].some((part) => part.includes('@'))) {
    throw new FatalError(
      `The database URL cannot be read. The forms are ${FORMS}. Percent-encode any of / ? # in the password.`,
    );
  }
  return { dialect, target, name: `${url.protocol}//${url.username && `${url.username}@`}${url.host}${url.pathname}` };
}
