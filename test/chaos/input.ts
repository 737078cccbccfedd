import type { Random } from './random.ts';

/** What must become of a record: it is written, filtered, or skipped in one of the three phases. */
export type Fate = 'written' | 'filtered' | 'read' | 'process' | 'write';

export interface InputRecord {
  id: number;
  amount: string;
  note: string;
  fate: Fate;
}

/** Too long for the tables' constraint and the fixed-width column, and not in Latin-1. */
const AWKWARD_NOTE = '王'.repeat(12);

/** Bad records are rare enough that most chunks have none, and so commit without a word to the repository. */
export function drawInput(count: number, random: Random, targetRefuses: boolean): InputRecord[] {
  return Array.from({ length: count }, (_, index): InputRecord => {
    const good = { id: index + 1, amount: String(1 + random.below(999)), note: 'café', fate: 'written' } as const;
    const draw = random.below(400);
    if (draw === 0) return { ...good, amount: 'many', fate: 'read' };
    if (draw === 1) return { ...good, amount: '-1', fate: 'process' };
    if (draw === 2) return { ...good, note: AWKWARD_NOTE, fate: targetRefuses ? 'write' : 'written' };
    return draw < 23 ? { ...good, amount: '0', fate: 'filtered' } : good;
  });
}

export function asCsv(records: InputRecord[]): string {
  return `id,amount,note\n${records.map(({ id, amount, note }) => `${id},${amount},${note}\n`).join('')}`;
}
