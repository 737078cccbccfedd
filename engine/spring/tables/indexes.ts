import { splitPrefix, type Tables } from './database.ts';

/** A whole value could be too long for an index, which would then fail the JVM's insert. */
export const INDEXED_LENGTH = 100;

type Wanted = [table: string, name: string, columns: string[]];

function wantedOn({ version, dialect }: Tables): Wanted[] {
  // So that a search reads the index alone. MySQL's indexes hold the key anyway.
  const id = dialect === 'postgres' ? ['JOB_EXECUTION_ID'] : [];
  const values = version === 4 ? ['STRING_VAL', 'LONG_VAL', 'DOUBLE_VAL', 'DATE_VAL'] : ['PARAMETER_VALUE'];
  return [
    ['JOB_INSTANCE', 'INSTANCE_NAME', ['JOB_NAME', 'JOB_INSTANCE_ID']],
    ['JOB_EXECUTION', 'EXEC_INSTANCE', ['JOB_INSTANCE_ID', ...id]],
    ['JOB_EXECUTION', 'EXEC_STATUS', ['STATUS', 'CREATE_TIME', ...id]],
    ['JOB_EXECUTION', 'EXEC_CREATED', ['CREATE_TIME', 'JOB_EXECUTION_ID', 'END_TIME', 'STATUS']],
    ['STEP_EXECUTION', 'STEP_EXEC', ['JOB_EXECUTION_ID']],
    ['JOB_EXECUTION_PARAMS', 'PARAMS_EXEC', ['JOB_EXECUTION_ID']],
    ...values.map((column): Wanted => ['JOB_EXECUTION_PARAMS', column, [column]]),
  ];
}

/** The columns of each index on a table, as a list with commas. */
async function indexesOn(tables: Tables, table: string): Promise<string[]> {
  const [schema, bare] = splitPrefix(tables);
  const rows = await tables.query<{ columns: string | null }>(
    tables.dialect === 'postgres'
      ? `SELECT substring(pg_get_indexdef(indexrelid) FROM 'USING btree [(](.*)[)]') AS columns FROM pg_index
         WHERE indrelid = to_regclass('${tables.prefix}${table}') AND indisvalid AND indpred IS NULL`
      : `SELECT GROUP_CONCAT(column_name ORDER BY seq_in_index SEPARATOR ', ') AS "columns" FROM information_schema.statistics
         WHERE table_schema = ${schema} AND table_name = '${bare}${table}' GROUP BY index_name`,
  );
  return rows.map(({ columns }) =>
    (columns ?? '').toUpperCase().replace(`"LEFT"((PARAMETER_VALUE)::TEXT, ${INDEXED_LENGTH})`, 'PARAMETER_VALUE'),
  );
}

/** The statements for the indexes that would help and are not there under any name. None blocks the JVMs' writes. */
export async function missingIndexes(tables: Tables): Promise<string[]> {
  const isPostgres = tables.dialect === 'postgres';
  const start = isPostgres ? `left(PARAMETER_VALUE, ${INDEXED_LENGTH})` : `PARAMETER_VALUE(${INDEXED_LENGTH})`;
  const statements: string[] = [];
  for (const [table, name, columns] of wantedOn(tables)) {
    const list = columns.join(', ');
    if ((await indexesOn(tables, table)).some((index) => `${index}, `.startsWith(`${list}, `))) continue;
    const index = `${isPostgres ? 'CONCURRENTLY ' : ''}${splitPrefix(tables)[1]}${name}_IX`;
    statements.push(`CREATE INDEX ${index} ON ${tables.prefix}${table} (${list.replace('PARAMETER_VALUE', start)});`);
  }
  return statements;
}
