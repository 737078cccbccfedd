import { createHash } from 'node:crypto';

/** The same seed gives the same draws. */
export class Random {
  readonly #seed: string;
  #draws = 0;

  constructor(seed: string) {
    this.#seed = seed;
  }

  below(limit: number): number {
    return (
      createHash('sha256')
        .update(`${this.#seed} ${this.#draws++}`)
        .digest()
        .readUInt32BE() % limit
    );
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.below(choices.length)] as T;
  }
}
