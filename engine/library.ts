// `batchyard/engine`: for a program that launches and watches jobs itself, with no server.
import { type Engine as HostedEngine, type EngineOptions as Options, openEngine as open } from './host/engine.ts';

export type { JobExplorer, JobOperator, JobRegistry } from './operate/contracts.ts';
export type { Status } from './views/common.ts';
export type { Execution, ExecutionDetail, StepExecution } from './views/execution.ts';
export { isRefusal, Refusal } from './views/refusal.ts';

export type EngineOptions = Omit<Options, 'launching'>;
export type Engine = Pick<HostedEngine, 'operator' | 'explorer' | 'registry' | 'close'>;

/** Opens the repository, brings it up to date, and gives all that launches and watches jobs. */
export const openEngine: (options?: EngineOptions) => Promise<Engine> = open;
