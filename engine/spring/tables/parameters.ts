import { MASK } from '../../define/secrets.ts';
import type { ParameterValues } from '../../views/common.ts';
import type { Tables } from './database.ts';
import { INDEXED_LENGTH } from './indexes.ts';
import { groupBy, listOf } from './rows.ts';

export interface Parameter {
  name: string;
  /** A Java class, or in version 4 one of STRING, LONG, DOUBLE and DATE. */
  type: string;
  text: string;
  identifying: boolean;
}

/** Spring marks no parameter as a secret, so these parts of a name do. */
const SECRET_WORDS = ['passw', 'secret', 'token', 'credential', 'apikey', 'api_key', 'api.key', 'api-key'];

function declaredSecrets({ config }: Tables): string[] {
  const declared = Object.values(config.jobs).flatMap((job) => Object.entries(job.parameters));
  return declared.flatMap(([name, { secret }]) => (secret ? name : []));
}

export async function parametersOf(tables: Tables, executions: { id: number }[]): Promise<Map<number, Parameter[]>> {
  const columns =
    tables.version === 4
      ? `KEY_NAME AS "name", TYPE_CD AS "type", STRING_VAL AS "STRING", CONCAT(LONG_VAL, '') AS "LONG", DOUBLE_VAL AS "DOUBLE", DATE_VAL AS "DATE"`
      : `PARAMETER_NAME AS "name", PARAMETER_TYPE AS "type", PARAMETER_VALUE AS "STRING"`;
  const rows = await tables.query<{ id: number; name: string; type: string; flag: string } & Record<string, unknown>>(
    `SELECT JOB_EXECUTION_ID AS "id", IDENTIFYING AS "flag", ${columns} FROM ${tables.prefix}JOB_EXECUTION_PARAMS
     WHERE JOB_EXECUTION_ID IN ${listOf(executions.map(({ id }) => id))}`,
  );
  const parameters = rows.map(({ id, name, type, flag, ...values }) => {
    const text = String(values[tables.version === 4 ? type : 'STRING'] ?? '');
    const shown = type === 'DATE' ? text.replace(/ 00:00:00(\.0+)?$/, '').replace(' ', 'T') : text;
    return { id, name, type, text: shown, identifying: flag.toUpperCase() === 'Y' };
  });
  return groupBy(
    parameters.sort((a, b) => (a.name < b.name ? -1 : 1)),
    ({ id }) => id,
  );
}

/** A number that JSON would round stays text. */
function typedValue({ type, text }: Parameter): unknown {
  if (/(Long|Integer|Short)$/i.test(type) && /^-?\d+$/.test(text) && Number.isSafeInteger(Number(text)))
    return Number(text);
  if (/(Double|Float)$/i.test(type) && text && Number.isFinite(Number(text))) return Number(text);
  return type === 'java.lang.Boolean' ? text === 'true' : text;
}

export function shownValues(tables: Tables, parameters: Parameter[]): ParameterValues {
  const declared = declaredSecrets(tables);
  const isSecret = (name: string): boolean =>
    declared.includes(name) || SECRET_WORDS.some((word) => name.toLowerCase().includes(word));
  return Object.fromEntries(parameters.map((it) => [it.name, isSecret(it.name) ? MASK : typedValue(it)]));
}

function valueMatch({ version, dialect }: Tables, value: string): [where: string, values: string[]] {
  if (version !== 4 && dialect === 'mysql') return ['PARAMETER_VALUE = ?', [value]];
  if (version !== 4) {
    const start = `left(PARAMETER_VALUE, ${INDEXED_LENGTH}) = left(?, ${INDEXED_LENGTH})`;
    // With both conditions the planner would expect far too few rows.
    return value.length < INDEXED_LENGTH ? [start, [value]] : [`${start} AND PARAMETER_VALUE = ?`, [value, value]];
  }
  // The columns of the other types hold fillers, such as 0.
  const isDay = /^[1-9]\d{3}-\d\d-\d\d$/.test(value) && new Date(value).toJSON()?.startsWith(value);
  const matches = [
    `TYPE_CD = 'STRING' AND STRING_VAL = ?`,
    /^-?\d{1,19}$/.test(value) && `TYPE_CD = 'LONG' AND LONG_VAL = ${value}`,
    /^-?\d{1,19}(\.\d{1,19})?$/.test(value) && `TYPE_CD = 'DOUBLE' AND DOUBLE_VAL = ${value}`,
    isDay && `TYPE_CD = 'DATE' AND DATE_VAL = '${value} 00:00:00'`,
  ];
  return [`(${matches.filter(Boolean).join(' OR ')})`, [value]];
}

/** The condition on `e` for `name=value`, or for a value alone. A secret cannot be found by guessing it. */
export function parameterMatch(tables: Tables, search: string): [where: string, values: string[]] {
  const column = tables.version === 4 ? 'KEY_NAME' : 'PARAMETER_NAME';
  const at = search.indexOf('=');
  const [match, values] = valueMatch(tables, search.slice(at + 1));
  const declared = declaredSecrets(tables);
  const conditions = [
    match,
    ...declared.map(() => `${column} <> ?`),
    ...SECRET_WORDS.map((word) => `LOWER(${column}) NOT LIKE '%${word}%'`),
    ...(at > 0 ? [`${column} = ?`] : []),
  ];
  return [
    `e.JOB_EXECUTION_ID IN (SELECT JOB_EXECUTION_ID FROM ${tables.prefix}JOB_EXECUTION_PARAMS WHERE ${conditions.join(' AND ')})`,
    [...values, ...declared, ...(at > 0 ? [search.slice(0, at)] : [])],
  ];
}
