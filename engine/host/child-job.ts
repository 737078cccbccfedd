import type { PreparedLaunch } from '../define/assignment.ts';
import type { Admission, Admittance } from '../operate/admission.ts';
import { findExecution } from '../repository/history/executions.ts';
import { newestAttemptByKey } from '../repository/recording/attempts.ts';
import { childOf, linkChild } from '../repository/recording/steps.ts';
import type { JobExecution, Repository } from '../repository/repository.ts';

/** The execution for a job step's child: a new attempt, or the one that has already completed it. */
export async function admitChild(
  { repository, admission }: { repository: Repository; admission: Admission },
  { parentId, stepId }: { parentId: number; stepId: number },
  asked: PreparedLaunch,
): Promise<{ child: JobExecution; launch: PreparedLaunch }> {
  const find = async (id: number | null | undefined): Promise<JobExecution | null> =>
    id ? findExecution(repository, id) : null;
  const parent = (await find(parentId)) as JobExecution;
  const earlier = await find(await childOf(repository, stepId));
  // The step works its child's parameters out anew, and "today" may have become another day.
  const launch = earlier ? admission.asInstanceOf(earlier, asked) : asked;
  const admittance: Admittance = {
    launch,
    parentId,
    actor: { name: parent.startedBy, via: 'system' },
    alongside: (db, child) => linkChild(db, stepId, child.id),
  };

  if (earlier) {
    // This very call may have been made before, with its answer lost in an outage.
    if (earlier.parentId === parentId && earlier.status === 'STARTING') return { child: earlier, launch };
    const newest = await admission.newestAttempt(earlier.instanceId);
    if (newest.status === 'COMPLETED') return { child: newest, launch };
    return { child: await admission.continue(admittance, earlier.instanceId, { action: 'restart' }), launch };
  }
  // A step that is meant to run again, in a loop or after Start over, runs its child again too.
  const namesake = await newestAttemptByKey(repository, launch.job.name, launch.instanceKey);
  const again = namesake?.status === 'COMPLETED' && (await find(namesake.parentId))?.instanceId === parent.instanceId;
  return { child: await admission.launch(admittance, again), launch };
}
