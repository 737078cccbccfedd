import { ChevronRight } from 'lucide-react';
import { createContext, type ReactNode, use, useState } from 'react';
import { Code } from '@/components/ui/code.tsx';
import type { JsonSchema } from '@/lib/api/openapi.ts';

type Named = Record<string, JsonSchema>;

/** The document's named schemas, which references lead to. */
export const Schemas = createContext<Named>({});

const nameOf = (reference: string): string => reference.split('/').at(-1) ?? '';

function typeOf(schema: JsonSchema, named: Named): string {
  if (schema.$ref) {
    const target = named[nameOf(schema.$ref)];
    return !target || target.properties ? nameOf(schema.$ref) : typeOf(target, named);
  }
  const values = schema.const === undefined ? schema.enum : [schema.const];
  if (values) return values.map((value) => JSON.stringify(value)).join(' | ');
  const choices = schema.anyOf ?? schema.oneOf;
  if (choices) return [...new Set(choices.map((choice) => typeOf(choice, named)))].join(' | ');
  if (schema.type === 'array') return `${typeOf(schema.items as JsonSchema, named).replace(/.* .*/, '($&)')}[]`;
  return schema.format ?? [schema.type ?? 'any'].flat().join(' | ');
}

/** The objects that a value may be, or be a list of. */
function objectsIn(schema: JsonSchema | undefined, named: Named): JsonSchema[] {
  if (!schema) return [];
  if (schema.$ref) return objectsIn(named[nameOf(schema.$ref)], named);
  if (Object.keys(schema.properties ?? {}).length > 0) return [schema];
  return (schema.anyOf ?? schema.oneOf ?? [schema.items as JsonSchema | undefined]).flatMap((inner) =>
    objectsIn(inner, named),
  );
}

/** Text in which backticks mark code. */
export function Prose({ text }: { text: string }): ReactNode {
  // biome-ignore lint/suspicious/noArrayIndexKey: the pieces never move.
  return text.split('`').map((piece, at) => (at % 2 ? <Code key={at}>{piece}</Code> : piece));
}

function FieldRow({ name, schema, required }: { name: string; schema: JsonSchema; required: boolean }): ReactNode {
  const named = use(Schemas);
  const [open, setOpen] = useState(false);
  const type = typeOf(schema, named);
  return (
    <li className="px-3 py-1.5">
      <div className="flex flex-wrap items-baseline gap-x-2.5 font-mono text-xs/5">
        <span className="font-medium">
          {name}
          {!required && '?'}
        </span>
        {objectsIn(schema, named).length > 0 ? (
          <button
            type="button"
            aria-expanded={open}
            onClick={() => setOpen(!open)}
            className="link flex items-center gap-0.5"
          >
            {type} <ChevronRight className={open ? 'size-3 rotate-90' : 'size-3'} />
          </button>
        ) : (
          <span className="text-muted wrap-anywhere">{type}</span>
        )}
      </div>
      {schema.description && (
        <p className="text-xs/5 text-soft">
          <Prose text={schema.description} />
        </p>
      )}
      {open && (
        <div className="my-1.5">
          <SchemaFields schema={schema} />
        </div>
      )}
    </li>
  );
}

export function SchemaFields({ schema }: { schema: JsonSchema }): ReactNode {
  const named = use(Schemas);
  const objects = objectsIn(schema, named);
  if (objects.length === 0) return <Code>{typeOf(schema, named)}</Code>;
  return objects.map(({ properties = {}, required = [] }, at) => (
    <div key={JSON.stringify(properties)}>
      {at > 0 && <p className="my-1 text-xs text-muted">or</p>}
      {at === 0 && schema.type === 'array' && <p className="mb-1 text-xs text-muted">A list of:</p>}
      <ul className="divide-y rounded-md border bg-surface">
        {Object.entries(properties).map(([name, field]) => (
          <FieldRow key={name} name={name} schema={field as JsonSchema} required={required.includes(name)} />
        ))}
      </ul>
    </div>
  ));
}
