import { createClient, isRefusal, type RefusalBody } from '@/engine/client/index.ts';
import { source } from './source.ts';

export const client = createClient({ source });

/** The code and details of an error, if it is the server's refusal. */
export function refusalIn(error: Error | null): RefusalBody | undefined {
  return isRefusal(error) ? error.body : undefined;
}
