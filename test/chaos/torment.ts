import { setTimeout as sleep } from 'node:timers/promises';
import { type Audit, audit } from './audit.ts';
import { FAULTS, type Fault } from './faults.ts';
import { Random } from './random.ts';
import type { Run } from './run.ts';
import type { Servers } from './servers.ts';
import { type Setup, Trial } from './trial.ts';

/** With no new fault and no verdict for so long, a trial is stuck. */
const PATIENCE_MS = 300_000;
const MAX_FAILURES = 5;

export interface Verdict extends Omit<Audit, 'executions'> {
  setup: Setup;
  attempts: number;
  /** The names of the faults that hit a live run. */
  faults: string[];
}

export interface Torment {
  seed: number;
  /** The names of the faults to draw from. */
  kinds: string[];
  servers: Servers;
  /** Whether another fault is wanted, after so many in this trial. */
  wanted(injected: number): boolean;
  onFault(): void;
}

/** A random moment, with more than their share in a run's first and last instants: its claim, and its publishing. */
async function nextMoment(run: Run, random: Random): Promise<void> {
  const [atStart, delayMs, lastMs] = [random.below(5) === 0, random.below(350), random.below(120)];
  await run.reaches(atStart ? 'begun' : 'moving');
  await Promise.race([sleep(atStart ? delayMs / 2 : delayMs), run.reaches('ending', true).then(() => sleep(lastMs))]);
}

/** Runs the instance to its completion, through one fault after another. */
async function injectFaults(
  trial: Trial,
  { kinds, wanted, onFault }: Torment,
): Promise<{ name: string; id: number }[]> {
  const fitting = Object.entries(FAULTS).filter(([name, { fits }]) => kinds.includes(name) && (fits?.(trial) ?? true));
  const lots = fitting.flatMap(([name, { weight }]) => Array<string>(weight).fill(name));
  const injected = [];
  await trial.launch();
  for (let failures = 0, run = trial.run; run && failures < MAX_FAILURES; run = trial.run) {
    await nextMoment(run, trial.random);
    if (run.live && lots.length > 0 && wanted(injected.length)) {
      const name = trial.random.pick(lots);
      if (!(await (FAULTS[name] as Fault).inject(trial, run))) continue;
      injected.push({ name, id: run.id });
      onFault();
    } else {
      if (run.live) trial.feed?.finish();
      const end = await run.ended;
      if (end?.status === 'COMPLETED') break;
      if (end?.failure && end.failure.kind !== 'died') failures++;
      await trial.launch();
    }
  }
  await trial.crew.quiet();
  return injected;
}

async function judge(trial: Trial, torment: Torment): Promise<Verdict> {
  await trial.prepare(torment.servers);
  const injected = await injectFaults(trial, torment);
  await trial.copy?.catchUp();
  const { executions, ...found } = await (trial.repository.server?.alone(() => audit(trial)) ?? audit(trial));
  const hits = injected.filter(({ name, id }) =>
    executions.some((execution) => execution.id === id && (FAULTS[name]?.shows?.(execution) ?? true)),
  );
  if (found.problems.length > 0)
    found.problems.push(`The faults were: ${injected.map(({ name, id }) => `${name} (${id})`).join(', ')}`);
  return { ...found, setup: trial.setup, attempts: executions.length, faults: hits.map(({ name }) => name) };
}

/** The folder of a trial that has found a problem is kept. */
export async function runTrial(setup: Setup, torment: Torment): Promise<Verdict> {
  const trial = new Trial(setup, new Random(`${torment.seed} ${setup.number}`));
  let watch: NodeJS.Timeout;
  const stuck = new Promise<never>((_, reject) => {
    watch = setTimeout(async () => {
      const id = trial.run?.id ?? 1;
      reject(new Error(`Execution ${id} is stuck: ${await trial.crew?.explain(id)}`));
    }, PATIENCE_MS);
  });
  const onFault = () => watch.refresh() && torment.onFault();
  const verdict = await Promise.race([judge(trial, { ...torment, onFault }), stuck]).catch(
    (error): Verdict => ({ setup, attempts: 0, faults: [], lost: 0, doubled: 0, problems: [error.stack] }),
  );
  clearTimeout(watch);
  const keep = verdict.problems.length > 0;
  if (keep) verdict.problems.push(`Its files are in ${trial.folder}`);
  await trial.close(keep);
  return verdict;
}
