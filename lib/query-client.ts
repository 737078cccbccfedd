import { MutationCache, QueryCache, QueryClient } from '@tanstack/react-query';
import { refusalIn } from './client.ts';

function signInAgain(error: Error): void {
  if (refusalIn(error)?.code !== 'not-signed-in') return;
  const { pathname, search } = window.location;
  window.location.assign(`/sign-in?${new URLSearchParams({ next: pathname + search })}`);
}

export function createQueryClient(): QueryClient {
  const client: QueryClient = new QueryClient({
    queryCache: new QueryCache({ onError: signInAgain }),
    // Any action may change any page, and a refusal often means that the page was out of date.
    mutationCache: new MutationCache({ onSettled: () => void client.invalidateQueries() }),
    defaultOptions: {
      // The server may be on this machine, so the browser's idea of being offline means nothing.
      queries: {
        networkMode: 'always',
        retry: (failures, error) => failures < 1 && refusalIn(error)?.code === 'unavailable',
        retryDelay: 500,
      },
      mutations: { networkMode: 'always' },
    },
  });
  return client;
}
