import { causeChain } from '../../define/error-kind.ts';
import { DataError } from '../../define/errors.ts';

/** Sending so many items again costs less than one more attempt. */
const SHORT_TAIL = 64;

export interface Search {
  /** From `Chunk.unitBounds`. */
  bounds: readonly number[];
  /** Tries the items from one index up to another, and leaves no trace if it throws. */
  attempt(from: number, to: number): Promise<void>;
  /** Whether an item may be to blame for the error. Any other error ends the search. */
  suspects(error: unknown): boolean;
  found(from: number, to: number, error: unknown): Promise<void>;
}

/** All the items together failed with `error`. Tries them in ever smaller parts, in order, until the bad ones stand alone. */
export async function halve({ bounds, attempt, suspects, found }: Search, error: unknown): Promise<void> {
  const at = (unit: number): number => bounds[unit] as number;

  async function divide(first: number, end: number, error: unknown, trustHint: boolean): Promise<void> {
    if (end - first === 1) return found(at(first), at(end), error);
    const index = trustHint ? blamedIndex(error) : undefined;
    const blamed = index === undefined ? -1 : bounds.findLastIndex((start) => start <= at(first) + index);
    const hinted = blamed >= first && blamed < end;
    const middle = (first + end) >> 1;
    // Past the first hint the rest is halved too, or many bad items would have the same tail sent again for each.
    const isWhole = first === 0 && end === bounds.length - 1;
    const tail = isWhole || end - blamed < SHORT_TAIL ? end : (blamed + 1 + end) >> 1;
    const cuts = [...new Set(hinted ? [first, blamed, blamed + 1, tail, end] : [first, middle, end])];
    for (const [place, from] of cuts.slice(0, -1).entries()) {
      const to = cuts[place + 1] as number;
      try {
        await attempt(at(from), at(to));
      } catch (next) {
        if (!suspects(next)) throw next;
        await divide(from, to, next, !hinted || from > blamed);
      }
    }
  }
  await divide(0, bounds.length - 1, error, true);
}

function blamedIndex(error: unknown): number | undefined {
  return causeChain(error).find((link) => link instanceof DataError)?.itemIndex;
}
