import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { PROJECT, pagesOfManual } from './support/samples.ts';

const prose = (page) => readFileSync(join(PROJECT, page), 'utf8').replace(/^```[\s\S]*?^```/gm, '');
const anchorsOf = (page) =>
  [...prose(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
const pages = pagesOfManual().map(({ page }) => page);

test('every link in the manual leads to a file and a heading that exist', () => {
  const broken = [...pages, 'examples/README.md'].flatMap((page) =>
    [...prose(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].flatMap(([link, path, anchor]) => {
      const target = path ? join(dirname(page), path) : page;
      return existsSync(join(PROJECT, target)) && (!anchor || anchorsOf(target).includes(anchor))
        ? []
        : `${page} ${link}`;
    }),
  );
  expect(broken).toEqual([]);
});

test('the README lists every page', () => {
  expect(pages.filter((page) => page !== 'README.md' && !prose('README.md').includes(`(${page})`))).toEqual([]);
});
