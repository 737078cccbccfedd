/** The page to go to after sign-in. Whatever is asked for, it is a path on this site. */
export function nextPage(wanted: string | null | undefined): string {
  if (!wanted || !URL.canParse(wanted, 'http://localhost')) return '/';
  const { pathname, search } = new URL(wanted, 'http://localhost');
  return `/${pathname.replace(/^[/\\]+/, '')}${search}`;
}
