import type { JobExplorer, JobOperator, JobRegistry } from '../operate/contracts.ts';
import type { ParameterValues } from '../views/common.ts';
import { checkFileParameters, type Objection } from './file-parameters.ts';

interface Engine {
  operator: JobOperator;
  explorer: JobExplorer;
  registry: JobRegistry;
}

type Request = { parameters?: ParameterValues };

/** An operator whose file parameters lead only where `objection` lets them. */
export function guardedOperator({ operator, explorer, registry }: Engine, objection: Objection): JobOperator {
  async function check(job: string, { parameters }: Request = {}, earlier?: ParameterValues): Promise<void> {
    if (parameters) await checkFileParameters((await registry.find(job)).definition, parameters, objection, earlier);
  }

  async function checkAgain(id: number, request: Request = {}): Promise<void> {
    if (!request.parameters) return;
    const { job, parameters } = await explorer.execution(id);
    await check(job, request, parameters);
  }

  return {
    ...operator,
    launch: (job, request, actor) => check(job, request).then(() => operator.launch(job, request, actor)),
    planLaunch: (job, request) => check(job, request).then(() => operator.planLaunch(job, request)),
    preview: (job, request) => check(job, request).then(() => operator.preview(job, request)),
    restart: (id, request, actor) => checkAgain(id, request).then(() => operator.restart(id, request, actor)),
    startOver: (id, request, actor) => checkAgain(id, request).then(() => operator.startOver(id, request, actor)),
  };
}
