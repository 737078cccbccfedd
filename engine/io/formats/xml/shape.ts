import type { z } from 'zod';
import { isCellSchema } from '../../cell/cell.ts';
import { blankFor, innermost, layersOf, looseName } from '../../input/schema.ts';
import { TEXT } from './record.ts';

type Reshape = (value: unknown) => unknown;
const isElement = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/**
 * XML does not say whether one child is a list of one, or whether an element may have attributes. The schema does, so
 * this gives a function that brings an element into the schema's shape.
 */
export function shaper(schema: z.core.$ZodType): Reshape {
  const def = innermost(schema);
  let reshape: Reshape | undefined;
  // Made on first use, since a schema may contain itself.
  return (value) => {
    reshape ??=
      def.type === 'array' ? listShaper(def.element) : def.type === 'object' ? objectShaper(def) : leafShaper(schema);
    return reshape(value);
  };
}

function listShaper(element: z.core.$ZodType): Reshape {
  const reshape = shaper(element);
  return (value) => (Array.isArray(value) ? value : [value]).map(reshape);
}

function leafShaper(schema: z.core.$ZodType): Reshape {
  const blank = blankFor(schema);
  const takesAnything =
    ['any', 'unknown', 'union', 'record', 'lazy'].includes(innermost(schema).type) &&
    ![...layersOf(schema)].some(isCellSchema);
  return (value) => {
    if (takesAnything) return value;
    const isLeaf = isElement(value) && Object.keys(value).every((key) => key === TEXT || key.startsWith('@'));
    const text = isLeaf ? (value[TEXT] ?? '') : value;
    return blank !== '' && (text === null || (typeof text === 'string' && text.trim() === '')) ? blank : text;
  };
}

function objectShaper({ shape, catchall }: z.core.$ZodObjectDef): Reshape {
  const fields = Object.entries(shape).map(([name, field]) => ({
    name,
    loose: looseName(name),
    reshape: shaper(field),
    isList: innermost(field).type === 'array' && !field._zod.optin,
    isNullable: [...layersOf(field)].some((layer) => layer._zod.def.type === 'nullable') && !field._zod.optin,
  }));
  return (value) => {
    const given = typeof value === 'string' ? (value.trim() === '' ? {} : { [TEXT]: value }) : value;
    if (!isElement(given)) return given;
    const element: Record<string, unknown> = catchall ? { ...given } : {};
    for (const { name, loose, reshape, isList, isNullable } of fields) {
      const key = Object.hasOwn(given, name)
        ? name
        : Object.keys(given).find((each) => !(each in shape) && looseName(each) === loose);
      if (key !== undefined && key !== name) delete element[key];
      if (key !== undefined) element[name] = reshape(given[key]);
      else if (isList) element[name] = [];
      else if (isNullable) element[name] = null;
    }
    return element;
  };
}
