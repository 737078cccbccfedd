import { parse as parseProperties } from 'dot-properties';
import type { ParameterValues } from '../../engine/views/common.ts';
import type { ParameterField } from '../../engine/views/job.ts';
import { AdminError } from './call.ts';

/** Each type's form, and the text that a job's schema is given for it. */
const TYPES: Record<string, { form: RegExp; example: string; convert?(text: string): string }> = {
  string: { form: /^/, example: 'text' },
  long: { form: /^[+-]?\d+$/, example: '500' },
  double: { form: /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i, example: '2.5' },
  date: {
    form: /^\d{4}\/\d\d?\/\d\d?$/,
    example: '2026/03/09',
    convert: (text) => text.replace(/\/(\d+)/g, (_, part: string) => `-${part.padStart(2, '0')}`),
  },
};

/** Reads `jobParameters`. A sign before a name is dropped, since the job's own schema says what identifies. */
export function parseJobParameters(text: string): Record<string, string> {
  const entries = Object.entries(parseProperties(/[\r\n]/.test(text) ? text : text.replaceAll(',', '\n'), false));
  return Object.fromEntries(
    entries.map(([key, given]) => {
      const [, name = '', typeName = 'string'] = /^[+-]?(.*?)(?:\((string|long|double|date)\))?$/s.exec(key) ?? [];
      const { form, example, convert = String } = TYPES[typeName] as (typeof TYPES)[string];
      const value = typeName === 'string' ? String(given) : String(given).trim();
      if (form.test(value)) return [name, convert(value)];
      throw new AdminError(
        'job.parameters.invalid',
        `${name} is marked as a ${typeName}, so it must be written like ${example}.`,
      );
    }),
  );
}

/** The other way. `fields` tell a date from text and a double from a long, where the job still has them. */
export function echoParameters(values: ParameterValues, fields: ParameterField[] = []): Map<string, string> {
  return new Map(
    Object.entries(values).map(([name, value]) => {
      const { type, format } = fields.find((field) => field.name === name)?.schema ?? {};
      if (typeof value === 'string')
        return format === 'date' ? [`${name}(date)`, value.replaceAll('-', '/')] : [name, value];
      if (typeof value !== 'number') return [name, JSON.stringify(value)];
      if (Number.isInteger(value) && type !== 'number') return [`${name}(long)`, String(value)];
      return [`${name}(double)`, Number.isInteger(value) ? value.toFixed(1) : String(value)];
    }),
  );
}
