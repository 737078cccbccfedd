import { useQuery } from '@tanstack/react-query';
import type { Execution } from '@/engine/views/execution.ts';
import { queries } from './queries.ts';

/** Whether a failed run's next attempt can be given another input file. */
export function useMendable({ job, failure, replayOfId }: Execution): boolean {
  const fields = useQuery({ ...queries.job(job), enabled: failure !== null }).data?.definition?.parameters ?? [];
  return failure !== null && !replayOfId && fields.some((field) => field.file === 'input' && !field.identifying);
}
