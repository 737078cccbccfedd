import { createHash } from 'node:crypto';
import type { ParameterValues } from '../../views/common.ts';
import { Refusal } from '../../views/refusal.ts';
import type { SpringJob, SpringParameter } from '../../views/spring-config.ts';
import type { Tables } from '../tables/database.ts';
import type { Parameter } from '../tables/parameters.ts';

const CLASSES = {
  string: 'java.lang.String',
  long: 'java.lang.Long',
  double: 'java.lang.Double',
  date: 'java.time.LocalDate',
};
const DAY = /^[1-9]\d{3}-\d\d-\d\d$/;

function faultOf(version: Tables['version'], type: SpringParameter['type'], text: string): string | null {
  if (type === 'long')
    return /^(0|-?[1-9]\d{0,18})$/.test(text) && BigInt.asIntN(64, BigInt(text)) === BigInt(text)
      ? null
      : 'Must be a whole number of 64 bits';
  if (type === 'double')
    return /^-?\d+(\.\d+)?$/.test(text) && Number.isFinite(Number(text)) ? null : 'Must be a number such as 1.5';
  if (type === 'date')
    return DAY.test(text) && new Date(text).toJSON()?.startsWith(text) ? null : 'Must be a date such as 2027-01-31';
  const most = version === 4 ? 250 : 2_500;
  if (text.length > most) return `Spring Batch ${version} stores at most ${most} characters`;
  if (text === '' || text.trim() !== text || /\p{Cc}/u.test(text))
    return 'Must not be empty, begin or end with a space, or hold control characters';
  return version > 4 && text.includes(',') ? `Spring Batch ${version} cannot read a comma in an argument` : null;
}

/** Lays the given values over those of an earlier execution. Only declared names pass, so that none can be an option. */
export function checkParameters(
  { version }: Tables,
  job: SpringJob,
  given: ParameterValues,
  earlier?: Parameter[],
): Parameter[] {
  const declared = new Map(Object.entries(job.parameters));
  const parameters = new Map(earlier?.map((it) => [it.name, it]));
  const faults = new Map<string, string>();
  for (const [name, value] of Object.entries(given)) {
    const field = declared.get(name);
    const text =
      typeof value === 'string' || (typeof value === 'number' && Math.abs(value) <= Number.MAX_SAFE_INTEGER)
        ? `${value}`
        : '';
    const fault = field ? faultOf(version, field.type, text) : 'The config declares no such parameter for this job';
    if (fault || !field) faults.set(name, fault ?? '');
    else if (earlier && (field.identifying || parameters.get(name)?.identifying))
      faults.set(name, 'It identifies the instance, so a restart cannot change it');
    else
      parameters.set(name, {
        name,
        text,
        type: version === 4 ? field.type.toUpperCase() : CLASSES[field.type],
        identifying: field.identifying,
      });
  }
  for (const [name, { required }] of declared)
    if (required && !earlier && !Object.hasOwn(given, name)) faults.set(name, 'Is required');
  if (faults.size === 0) return [...parameters.values()];
  const message = [...faults].map(([name, fault]) => `${name}: ${fault}.`).join(' ');
  throw new Refusal('invalid-parameters', message, { fields: Object.fromEntries(faults) });
}

/** In the grammar of that version's DefaultJobParametersConverter. */
export function argumentOf({ version }: Tables, { name, type, text, identifying }: Parameter): string {
  const isWritable =
    version === 4 ? type !== 'DATE' || DAY.test(text) : !text.includes(',') && /^\w+(\.[\w$]+)+$/.test(type);
  if (!isWritable || !/^\w[^=(]*$/.test(name)) {
    throw new Refusal(
      'not-restartable',
      `The parameter "${name}" cannot be written as an argument. Give this job a \`restart\` command, which needs only the id.`,
    );
  }
  if (version > 4) return `${name}=${text},${type},${identifying}`;
  return `${identifying ? '' : '-'}${name}(${type.toLowerCase()})=${type === 'DATE' ? text.replaceAll('-', '/') : text}`;
}

function javaDouble(value: number): string {
  const isPlain = value === 0 || (Math.abs(value) >= 1e-3 && Math.abs(value) < 1e7);
  const [digits = '', exponent] = (isPlain ? `${value}` : value.toExponential()).split('e');
  return `${digits.includes('.') ? digits : `${digits}.0`}${exponent ? `E${Number(exponent)}` : ''}`;
}

/** What Spring's default generator stores as JOB_KEY. The text that it hashes differs in each major version. */
export function jobKeyOf({ version, clock }: Tables, parameters: Parameter[]): string {
  const parts = parameters
    .filter(({ identifying }) => identifying)
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .map(({ name, type, text }) => {
      const value = /double$/i.test(type)
        ? javaDouble(Number(text))
        : type === 'DATE'
          ? clock.read(`${text} 00:00`).getTime()
          : text;
      const typed = `value=${value}, type=class ${type}, identifying=true`;
      return { 4: `${name}=${value};`, 5: `${name}={${typed}};`, 6: `JobParameter{name='${name}', ${typed}}` }[version];
    });
  return createHash('md5').update(parts.join('')).digest('hex');
}
