import type { Window } from '../input/window.ts';
import type { Cell } from './row-shape.ts';

/** Cuts the rows of one format into cells. */
export interface Splitter {
  /** Moves past a row and gives its cells, none for an empty row; or `undefined` if the window holds no whole row. */
  split(window: Window): Cell[] | undefined;
  /** For a format in which a bad row, taken out of its file, would be split in another way. */
  splitAlone?(row: Buffer): Cell[];
  /** For a format whose rows may span lines: how much of this text, which begins a row, surely holds no such row. */
  plainLength?(text: string): number;
  /** What is wrong with the latest row, if anything. */
  readonly problem: string | undefined;
}

/** A fault after which no one can tell where the next row begins. */
export class LostTrack extends Error {}
