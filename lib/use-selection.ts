import { useState } from 'react';

export interface Selection {
  ids: number[];
  all: boolean;
  toggle(id: number): void;
  toggleAll(): void;
  clear(): void;
}

/** Only rows that are shown count as selected, so that no action reaches a row out of sight. */
export function useSelection(shown: number[]): Selection {
  const [picked, setPicked] = useState<number[]>([]);
  const ids = shown.filter((id) => picked.includes(id));
  const all = ids.length > 0 && ids.length === shown.length;
  return {
    ids,
    all,
    toggle: (id) => setPicked(ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id]),
    toggleAll: () => setPicked(all ? [] : shown),
    clear: () => setPicked([]),
  };
}
