/** Kept in a cookie, so that the server sends the right theme and no script has to run before the first paint. */
export const THEME_COOKIE = 'batchyard-theme';

export function currentTheme(): string {
  return document.documentElement.dataset.theme ?? 'system';
}

export function setTheme(theme: string): void {
  document.documentElement.dataset.theme = theme;
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing on plain HTTP.
  document.cookie = `${THEME_COOKIE}=${theme}; path=/; max-age=31536000; samesite=lax`;
}
