import { type UseMutationResult, useMutation } from '@tanstack/react-query';
import { useRouter } from 'next/navigation';
import type { Execution } from '@/engine/views/execution.ts';
import { paths } from './paths.ts';

/** An action that begins an execution, and then opens its page. */
export function useBegin<Request = void>(
  begin: (request: Request) => Promise<Execution>,
): UseMutationResult<Execution, Error, Request> {
  const router = useRouter();
  return useMutation({ mutationFn: begin, onSuccess: ({ id }) => router.push(paths.execution(id)) });
}
