import { DevalueError } from 'devalue';
import { FatalError } from '../../define/errors.ts';
import { save } from '../../define/saved.ts';

/**
 * Items as text that gives them back unchanged. A structured clone would turn an instance of a class into plain data
 * without a word. `place` matches the part of an error's path that leads to the item.
 */
export function packItems(items: unknown[], what: string, place: RegExp): string {
  try {
    return save(items);
  } catch (error) {
    const cause = error instanceof FatalError ? error.cause : undefined;
    if (!(cause instanceof DevalueError)) throw error;
    const found =
      typeof cause.value === 'object'
        ? `an instance of ${Object(cause.value).constructor?.name}`
        : `a ${typeof cause.value}`;
    throw new FatalError(
      `${what} cannot cross to another thread or process, because item${cause.path.replace(place, '')} is ${found}. Use plain objects, arrays, text, numbers, bigints, dates, maps, sets and bytes.`,
    );
  }
}
