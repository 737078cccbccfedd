import { z } from 'zod';
import { aFunction, checkOptions, optionsOf } from '../../define/check-options.ts';

type Shape = Record<string, z.ZodType>;

const some = (shape: Shape): z.ZodObject => optionsOf(optional(shape));
const optional = (shape: Shape): Shape =>
  Object.fromEntries(Object.entries(shape).map(([name, each]) => [name, each.optional()]));

/** The options of every file reader and writer. They are made on first use, to keep importing the package cheap. */
function optionSchemas(): Record<Owner, z.ZodType> {
  const [text, flag, count] = [z.string().min(1), z.boolean(), z.int().positive()];
  const schema = z.custom((value) => Object(value)._zod, 'Expected a zod schema, such as z.object({ id: cell.int() })');
  const names = z
    .array(z.string())
    .min(1)
    .refine((all) => new Set(all).size === all.length, 'A name occurs twice');
  const places = z.record(
    z.string(),
    z.union([count, some({ start: count, width: count, align: z.enum(['left', 'right']), pad: text })]),
  );

  const file = { encoding: text, maxRecordBytes: count };
  const table = (columns: z.ZodType): Shape => {
    const record = some({ pattern: z.union([text, z.instanceof(RegExp)]), columns, schema });
    const layout = record.refine((each) => each.pattern !== undefined, 'It needs a pattern, such as "T*"');
    const rules = { missing: z.array(z.string()), trim: flag, skipLines: z.int().min(0) };
    return { schema, columns, ...rules, layouts: z.array(layout).min(1), headerRecord: record, trailerRecord: layout };
  };
  const named = { ...table(names), header: z.union([flag, count]) };
  const element = optionsOf({ path: text, schema: schema.optional() });

  const split = some({ every: count, by: aFunction }).refine((each) => each.every ?? each.by, 'It needs every or by');
  const output = { gzip: flag, split };
  const lines = z.union([z.string(), z.array(z.string()), aFunction]);
  const lineOutput = {
    ...output,
    encoding: text,
    newline: z.enum(['\n', '\r\n']),
    headerLines: lines,
    footerLines: lines,
  };
  const tableOutput = { columns: z.union([names, z.record(z.string(), z.string())]), header: flag };

  return {
    csvReader: some({ ...file, ...named, comment: text, delimiter: text, quote: z.union([text, z.literal(false)]) }),
    fixedWidthReader: some({ ...file, ...table(places), comment: text, padShortLines: flag }),
    xlsxReader: some({ ...named, sheet: z.union([text, count]) }),
    jsonLinesReader: some({ ...file, schema }),
    jsonReader: some({ ...file, schema, path: text }),
    xmlReader: optionsOf({
      path: text,
      ...optional({ ...file, schema, headerRecord: element, trailerRecord: element }),
    }),
    globReader: some({ allowEmpty: flag }),
    csvWriter: some({ ...lineOutput, ...tableOutput, delimiter: text, quoteAll: flag, bom: flag, markFormulas: flag }),
    fixedWidthWriter: optionsOf({ columns: z.union([aFunction, places]), ...optional(lineOutput) }),
    xlsxWriter: some({ ...tableOutput, split, sheet: text }),
    jsonLinesWriter: some(lineOutput),
    jsonWriter: some(output),
    xmlWriter: optionsOf({
      path: text,
      ...optional({
        ...output,
        rootAttributes: z.record(text, z.string()),
        header: z.looseObject({}),
        footer: aFunction,
      }),
    }),
  };
}

type Owner = `${'csv' | 'fixedWidth' | 'xlsx' | 'jsonLines' | 'json' | 'xml'}${'Reader' | 'Writer'}` | 'globReader';

let schemas: Record<Owner, z.ZodType> | undefined;

/** Job files are not type-checked, and a misspelled option would otherwise be passed over in silence. */
export function checkFileOptions(owner: Owner, options: unknown = {}): void {
  schemas ??= optionSchemas();
  checkOptions(schemas[owner], options, owner);
}
