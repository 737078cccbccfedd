// A page shows one source for as long as it is loaded, so no cached reply can be taken for another source's.

/** The Spring Batch source that this page shows. Undefined for Batchyard's own jobs, and on the server. */
export const source: string | undefined =
  typeof window === 'undefined' ? undefined : new URLSearchParams(window.location.search).get('source') || undefined;

const PAGES_OF_A_SOURCE = /^\/(jobs|executions|\?|$)/;

export function isPageOfSources(href: string): boolean {
  return PAGES_OF_A_SOURCE.test(href);
}

export function sourceOf(href: string): string | undefined {
  return new URLSearchParams(href.split('?')[1]).get('source') || undefined;
}

/** The same page in a source, if sources have it and the address names none. */
export function inSource(href: string, name: string | undefined): string {
  if (!name || !isPageOfSources(href) || sourceOf(href)) return href;
  return `${href}${href.includes('?') ? '&' : '?'}${new URLSearchParams({ source: name })}`;
}
