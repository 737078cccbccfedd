import type { Repository } from '../repository.ts';

/** The highest `run` with this identity that retention has removed, or 0. */
export async function removedRun({ db }: Repository, job: string, key: string): Promise<number> {
  return (await db.removedInstance.findUnique({ where: { job_key: { job, key } } }))?.run ?? 0;
}
