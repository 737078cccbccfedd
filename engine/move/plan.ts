import { FatalError } from '../define/errors.ts';
import type { JobScope } from '../define/scope.ts';
import { suggest } from '../define/suggest.ts';
import type { Mapping } from '../views/connection.ts';
import type { Field } from './column-types.ts';
import { patiently } from './patiently.ts';

export type Row = Record<string, unknown>;

export interface Source {
  /** For messages. */
  name: string;
  fields: Field[];
  key: string[];
}

/** A column that moves, and its name on the other side. */
export interface Choice {
  source: Field;
  name: string;
}

/** What a run has worked out from its parameters and the catalogues, before its first row. */
export interface Plan {
  mapping: Mapping;
  map(row: Row): Row;
}

export function choose({ name: place, fields }: Source, columns: string[] | undefined): Choice[] {
  if (!columns) return fields.map((source) => ({ source, name: source.name }));
  return columns.map((entry) => {
    const whole = fields.find(({ name }) => name === entry);
    if (whole) return { source: whole, name: entry };
    const source = fields.findLast(({ name }) => entry.startsWith(name) && /^ as ./i.test(entry.slice(name.length)));
    if (source) return { source, name: entry.slice(source.name.length + ' as '.length).trim() };
    const [name = ''] = entry.split(/ as /i);
    const known = fields.map((field) => field.name);
    throw new FatalError(`There is no column "${name}" in ${place}. ${suggest(name, known)}`);
  });
}

export function repeatedNames(names: string[]): string[] {
  const repeated = names.filter((name, index) => names.indexOf(name) !== index);
  return [...new Set(repeated)].map((name) => `Several columns go to "${name}".`);
}

/** Every column of the source, the chosen ones with what `describe` says of them. */
export function mappedColumns<Chosen extends Choice>(
  { fields }: Source,
  chosen: Chosen[],
  describe: (choice: Chosen) => Pick<Mapping['columns'][number], 'targetType' | 'warnings'>,
): Mapping['columns'] {
  return fields.map((field) => {
    const choice = chosen.find(({ source }) => source === field);
    const target = choice
      ? { target: choice.name, ...describe(choice) }
      : { target: null, targetType: null, warnings: [] };
    return { source: field.name, sourceType: field.type, ...target };
  });
}

export function refuseProblems({ mapping: { problems } }: Plan): void {
  if (problems.length > 0) throw new FatalError(problems.join('\n'));
}

/** Makes the plan once in each attempt, for all its steps and partitions. */
export class Planner<P extends object, Made extends Plan> {
  readonly #make: (scope: JobScope<P, unknown>) => Promise<Made>;
  readonly #coming = new WeakMap<P, Promise<Made>>();
  readonly #made = new WeakMap<P, Made>();

  constructor(make: (scope: JobScope<P, unknown>) => Promise<Made>) {
    this.#make = make;
  }

  async plan(scope: JobScope<P, unknown>): Promise<Made> {
    const coming = this.#coming.get(scope.parameters) ?? patiently(scope, () => this.#make(scope));
    this.#coming.set(scope.parameters, coming);
    this.#made.set(scope.parameters, await coming);
    return coming;
  }

  /** For a processor, which runs after its reader has asked for the plan. */
  made(parameters: P): Made {
    return this.#made.get(parameters) as Made;
  }
}
