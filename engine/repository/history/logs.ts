import type { LogLine, Repository } from '../repository.ts';
import { type Owner, ownedBy } from './owner.ts';
import { allOf, containsText, join, raw, sql } from './sql.ts';

export interface LogFilter extends Owner {
  levels?: string[];
  search?: string;
  newestFirst: boolean;
  after?: number;
}

export function findLogLines({ db, dialect }: Repository, filter: LogFilter, limit: number): Promise<LogLine[]> {
  const { levels, search, newestFirst, after } = filter;
  const { column, condition } = ownedBy(filter);
  const direction = raw(newestFirst ? 'DESC' : 'ASC');
  const where = allOf(
    condition,
    after !== undefined && sql`id ${raw(newestFirst ? '<' : '>')} ${BigInt(after)}`,
    levels && sql`level IN (${join(levels)})`,
    !!search && containsText(dialect, sql`message`, search),
  );
  return db.$queryRaw`SELECT * FROM log_line WHERE ${where} ORDER BY ${column} ${direction}, id ${direction} LIMIT ${limit}`;
}
