import type { Launcher } from '../operate/launcher.ts';
import { findExecution } from '../repository/history/executions.ts';
import { dueForAutoRestart, giveUpAutoRestart } from '../repository/recording/attempts.ts';
import type { Repository } from '../repository/repository.ts';
import type { Actor } from '../views/common.ts';
import { isRefusal } from '../views/refusal.ts';

const BY_ITSELF: Actor = { name: 'automatic restart', via: 'system' };

/** Restarts the runs that have died and whose jobs ask for it. Of several hosts that try, the repository admits one. */
export async function restartTheDead(repository: Repository, launcher: Launcher, only?: number): Promise<void> {
  for (const id of (await dueForAutoRestart(repository)).filter((due) => only === undefined || due === only)) {
    const row = await findExecution(repository, id);
    if (!row) continue;
    await launcher
      .continue(row, {}, { action: 'restart', automatic: true }, BY_ITSELF)
      .catch(async (error: unknown) => {
        if (!isRefusal(error)) throw error;
        if (error.body.code === 'unavailable') return;
        await giveUpAutoRestart(repository, row, `It could not be restarted automatically: ${error.message}`);
      });
  }
}
