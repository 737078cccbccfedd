import type { ParameterValues } from '@/engine/views/common.ts';
import type { ParameterField } from '@/engine/views/job.ts';
import { formatValue } from './format.ts';

/** A form's values. They are sent as text, and the job's schema converts them. */
export type ParameterTexts = Record<string, string>;

/** Each field's earlier value, or else its default. The server never gives a secret back, so it starts blank. */
export function initialTexts(fields: ParameterField[], earlier: ParameterValues = {}): ParameterTexts {
  return Object.fromEntries(
    fields.map(({ name, secret, schema }) => [name, secret ? '' : formatValue(earlier[name] ?? schema.default ?? '')]),
  );
}

export function withoutBlanks(texts: ParameterTexts): ParameterTexts {
  return Object.fromEntries(Object.entries(texts).filter(([, text]) => text !== ''));
}

export function changedTexts(texts: ParameterTexts, before: ParameterTexts): ParameterTexts {
  return Object.fromEntries(Object.entries(texts).filter(([name, text]) => text !== before[name]));
}
