import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * The fenced blocks of the manual. The words after a fence's language say what the tests do with it:
 *
 *   ts                    is type-checked. With no import, it may use `step` and all that `batchyard` exports.
 *   ts day=2027-01-05     has `export default defineJob`, and must complete with these parameters.
 *   csv file=sales.csv    is saved under that name, in the folder where the page's jobs run. So is any other language.
 *   sql setup             runs in the SQLite database that each `process.env.…_URL` of the page names.
 *   csv output=out.csv    must equal that file once the jobs above it have run.
 *
 * A block inside an HTML comment counts too, and is not shown to the reader.
 */
export interface Sample {
  line: number;
  language: string;
  words: Record<string, string>;
  text: string;
}

export const PROJECT = join(import.meta.dirname, '..', '..');

export function pagesOfManual(): { page: string; samples: Sample[] }[] {
  const pages = ['.', 'docs'].flatMap((folder) =>
    readdirSync(join(PROJECT, folder))
      .filter((name) => name.endsWith('.md'))
      .map((name) => join(folder, name)),
  );
  return pages.map((page) => ({ page, samples: samplesIn(readFileSync(join(PROJECT, page), 'utf8')) }));
}

function samplesIn(markdown: string): Sample[] {
  return [...markdown.matchAll(/^( *)```(\w*)(.*)\n([\s\S]*?)^\1```/gm)].map((match) => {
    const [, indent, language, words, text] = match;
    return {
      line: markdown.slice(0, match.index).split('\n').length,
      language,
      words: Object.fromEntries([...words.matchAll(/([^\s=]+)=?(\S*)/g)].map(([, name, value]) => [name, value])),
      text: text.replace(new RegExp(`^${indent}`, 'gm'), ''),
    };
  });
}
