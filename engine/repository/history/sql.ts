import { empty, join, raw, type Sql, sqltag as sql } from '@prisma/client/runtime/client';
import type { Dialect, Repository } from '../repository.ts';

export { empty, join, raw, type Sql, sql };

/** Joins the conditions that are given. */
export function allOf(...conditions: (Sql | false | undefined)[]): Sql {
  return join(
    conditions.filter((condition) => condition !== undefined && condition !== false),
    ' AND ',
  );
}

/**
 * `column = value`, for a query that is ordered by that column and then by id. Given a plain equality, PostgreSQL may
 * walk the primary key and filter, which reads the whole table when the matches lie at its far end.
 */
export function alongIndex(column: Sql, value: number): Sql {
  return sql`${column} IN (${value}, ${value})`;
}

/** Without a list, every job is meant. */
export function ofJobs(jobs: string[] | undefined): Sql {
  if (!jobs) return sql`1 = 1`;
  return jobs.length > 0 ? sql`job IN (${join(jobs)})` : sql`1 = 0`;
}

/** Runs a query that selects `id`. */
export async function selectIds({ db }: Repository, query: Sql): Promise<number[]> {
  const rows = await db.$queryRaw<{ id: number | bigint }[]>(query);
  return rows.map((row) => Number(row.id));
}

/** LIKE ignores the case of ASCII on one database and depends on the locale on the other, so each case is spelled out. */
export function containsText(dialect: Dialect, column: Sql, text: string): Sql {
  // PostgreSQL is slow with regular expressions, and ASCII needs none.
  if (dialect === 'postgresql' && /^[ -~]*$/.test(text))
    return sql`strpos(lower(${column} COLLATE "C"), ${text.toLowerCase()}) > 0`;
  const literal = (character: string): string =>
    dialect === 'sqlite' ? character.replace(/[*?[]/, '[$&]') : character.replace(/[!-/:-@[-`{-~]/, '\\$&');
  const pattern = [...text]
    .map((character) => {
      const cases = casesOf(character);
      return cases.length > 1 ? `[${cases.join('')}]` : literal(character);
    })
    .join('');
  return dialect === 'sqlite' ? sql`${column} GLOB ${`*${pattern}*`}` : sql`${column} ~ ${pattern}`;
}

function casesOf(character: string): string[] {
  const upper = character.toUpperCase();
  // After a letter, a capital sigma becomes the final form.
  const forms = [character, upper, character.toLowerCase(), upper.toLowerCase(), `a${upper}`.toLowerCase().slice(1)];
  return [...new Set(forms)].filter((form) => [...form].length === 1);
}
