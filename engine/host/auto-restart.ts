import { findExecution } from '../repository/history/executions.ts';
import { dueForAutoRestart, giveUpAutoRestart } from '../repository/recording/attempts.ts';
import type { Repository } from '../repository/repository.ts';
import { isRefusal } from '../views/refusal.ts';

/** Restarts the runs that have died and whose jobs ask for it. Of several hosts that try, the repository admits one. */
export async function restartTheDead(
  repository: Repository,
  restart: (id: number) => Promise<void>,
  only?: number,
): Promise<void> {
  for (const id of (await dueForAutoRestart(repository)).filter((due) => only === undefined || due === only)) {
    await restart(id).catch(async (error: unknown) => {
      if (!isRefusal(error)) throw error;
      const row = error.body.code === 'unavailable' ? null : await findExecution(repository, id);
      if (row) await giveUpAutoRestart(repository, row, `It could not be restarted automatically: ${error.message}`);
    });
  }
}
