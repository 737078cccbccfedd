import { useSearchParams } from 'next/navigation';
import { useState } from 'react';

export type UrlChanges = Record<string, string | number | null | undefined>;

/** Changes the query string without asking the server for the page again. An empty value removes its name. */
export function changeUrl(changes: UrlChanges, mode: 'replace' | 'push' = 'replace'): void {
  const url = new URL(window.location.href);
  for (const [name, value] of Object.entries(changes)) {
    if (value) url.searchParams.set(name, String(value));
    else url.searchParams.delete(name);
  }
  window.history[`${mode}State`](null, '', url);
}

export function useUrlValue(name: string): string | undefined {
  return useSearchParams().get(name) || undefined;
}

export interface Paging {
  after: string | undefined;
  /** False if this page was opened by its address, so that going back means going to the first page. */
  knowsPrevious: boolean;
  forward(next: string): void;
  back(): void;
}

/** Pages by key, with the key in the URL under `name`. */
export function usePaging(name = 'after'): Paging {
  const after = useUrlValue(name);
  const [cameFrom, setCameFrom] = useState(new Map<string | undefined, string | undefined>());
  return {
    after,
    knowsPrevious: cameFrom.has(after),
    forward(next: string): void {
      setCameFrom(new Map(cameFrom).set(next, after));
      changeUrl({ [name]: next }, 'push');
    },
    back: (): void => changeUrl({ [name]: cameFrom.get(after) }, 'push'),
  };
}
