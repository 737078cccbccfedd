import type { z } from 'zod';
import { describeIssues } from '../define/check-options.ts';
import type { Checkpoint } from '../define/checkpoint.ts';
import { FatalError } from '../define/errors.ts';
import { load, save } from '../define/saved.ts';
import type { Values } from '../define/scope.ts';
import { holdsSecret } from '../define/secrets.ts';

const MAX_CHARACTERS = 1_000_000;

type Area = 'context' | 'state';
const AREAS: readonly Area[] = ['context', 'state'];

/** The saved form of every value, by `context.name` or `state.name`. */
export type Snapshot = ReadonlyMap<string, string>;

export interface MemoryRules {
  contextSchema: z.ZodObject | undefined;
  secrets: readonly string[];
  /** Where steps run side by side: throws unless this one may change the context's key. */
  beforeChange?(name: string): void;
}

/** The job context and a step's state, which job code changes in place and the engine commits and rolls back. */
export class Memory {
  readonly #areas: Record<Area, Values>;
  readonly #rules: MemoryRules;
  readonly #atStart: Snapshot;
  readonly #checked = new Map<string, string>();

  constructor(context: Values, state: Values, rules: MemoryRules) {
    this.#areas = { context, state };
    this.#rules = rules;
    this.#atStart = this.#save();
  }

  /** Throws, naming the key, if a value cannot be stored. */
  snapshot(): Snapshot {
    const snapshot = this.#save();
    const { beforeChange } = this.#rules;
    if (beforeChange) for (const name of changedContext(this.#atStart, snapshot)) beforeChange(name);
    return snapshot;
  }

  #save(): Snapshot {
    const snapshot = new Map<string, string>();
    let size = 0;
    for (const area of AREAS) {
      for (const [name, value] of Object.entries(this.#areas[area])) {
        if (value === undefined) continue;
        const key = `${area}.${name}`;
        const text = save(value, key);
        if (this.#checked.get(key) !== text) this.#check(key, text, value);
        snapshot.set(key, text);
        size += text.length;
      }
    }
    if (size > MAX_CHARACTERS) throw tooLarge(snapshot);
    return snapshot;
  }

  /** Leaves alone the values that have not changed, so that references to them stay good. */
  restore(snapshot: Snapshot): void {
    for (const area of AREAS) {
      for (const name of Object.keys(this.#areas[area])) {
        if (!snapshot.has(`${area}.${name}`)) delete this.#areas[area][name];
      }
    }
    for (const [key, text] of snapshot) {
      const [area, name] = split(key);
      if (!savesAs(this.#areas[area][name], text)) this.#areas[area][name] = load(text);
    }
  }

  /** A checkpoint holds only the keys that its step has changed, so that it stays small and undoes no other step's. */
  changesIn(snapshot: Snapshot): Pick<Checkpoint, Area> {
    const changes: Record<Area, Values> = { context: {}, state: {} };
    for (const key of changedKeys(this.#atStart, snapshot)) {
      const [area, name] = split(key);
      const text = snapshot.get(key);
      changes[area][name] = text === undefined ? undefined : load(text);
    }
    return changes;
  }

  /** `context` is the part of the checkpoint's that is still current. */
  resumeFrom(checkpoint: Checkpoint, context: Values): void {
    Object.assign(this.#areas.context, context);
    Object.assign(this.#areas.state, checkpoint.state);
    for (const area of AREAS) {
      // These belong in later checkpoints too, even if the job context has come to hold the same value.
      for (const name of Object.keys(checkpoint[area]))
        (this.#atStart as Map<string, string>).set(`${area}.${name}`, '');
    }
  }

  #check(key: string, text: string, value: unknown): void {
    const [area, name] = split(key);
    const schema = area === 'context' ? (this.#rules.contextSchema?.shape[name] as z.ZodType | undefined) : undefined;
    const error = schema?.safeParse(value).error;
    if (error) throw new FatalError(`${key} does not fit the job's context schema: ${describeIssues(error)}`);
    if (holdsSecret(text, this.#rules.secrets)) {
      throw new FatalError(
        `${key} holds a secret, and would be stored and shown. Read secrets from parameters where needed.`,
      );
    }
    this.#checked.set(key, text);
  }
}

export function changedKeys(before: Snapshot, after: Snapshot): string[] {
  if (before.size + after.size === 0) return [];
  return [...new Set([...before.keys(), ...after.keys()])].filter((key) => before.get(key) !== after.get(key));
}

/** The names of the context's keys that differ. */
export function changedContext(before: Snapshot, after: Snapshot): string[] {
  return changedKeys(before, after)
    .map(split)
    .flatMap(([area, name]) => (area === 'context' ? [name] : []));
}

function split(key: string): [Area, string] {
  const dot = key.indexOf('.');
  return [key.slice(0, dot) as Area, key.slice(dot + 1)];
}

function savesAs(value: unknown, text: string): boolean {
  try {
    return save(value) === text;
  } catch {
    return false;
  }
}

function tooLarge(snapshot: Snapshot): FatalError {
  const [key, text] = [...snapshot].reduce((a, b) => (b[1].length > a[1].length ? b : a));
  const [size, limit] = [text.length, MAX_CHARACTERS].map((count) => count.toLocaleString('en'));
  return new FatalError(
    `Saved data may take ${limit} characters, and ${key} alone takes ${size}. Keep data of that size in a table or a file.`,
  );
}
