import { refusalIn } from '@/lib/client.ts';

interface State {
  isPending: boolean;
  error: Error | null;
}

/** Splits a refusal into what the named fields show, and what is left for the form as a whole. */
export function formErrors(
  { isPending, error }: State,
  ...names: string[]
): { fields: Record<string, string>; state: State } {
  const fields = refusalIn(error)?.fields ?? {};
  return { fields, state: { isPending, error: names.some((name) => fields[name]) ? null : error } };
}
