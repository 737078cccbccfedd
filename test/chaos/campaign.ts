import { FAULTS } from './faults.ts';
import { MODES } from './job/modes.ts';
import { Random } from './random.ts';
import { Servers } from './servers.ts';
import { TARGETS } from './targets.ts';
import { runTrial, type Verdict } from './torment.ts';
import type { Setup } from './trial.ts';

export interface Campaign {
  seed: number;
  /** It goes on until at least so many have hit a live run. */
  faults: number;
  /** At most so many faults in one trial. */
  perJob: number;
  /** Trials side by side. */
  lanes: number;
  records: number;
  leaseSeconds: number;
  targets: string[];
  modes: string[];
  repositories: string[];
  queues: string[];
  kinds: string[];
  onVerdict?(verdict: Verdict): void;
}

export const EVERYTHING = {
  targets: Object.keys(TARGETS),
  modes: Object.keys(MODES),
  repositories: ['sqlite', 'postgres'],
  queues: ['postgres', 'redis'],
  kinds: Object.keys(FAULTS),
};

/** Goes round the targets, each with its modes in turn. Databases come twice, since the files share most of their code. */
function* setups({
  seed,
  targets,
  modes,
  repositories,
  queues,
  records,
  leaseSeconds,
}: Campaign): Generator<Setup, never> {
  const random = new Random(String(seed));
  const isDatabase = (target: string) => TARGETS[target]?.kind === 'database';
  const modesOf = (target: string) => modes.filter((mode) => isDatabase(target) || !MODES[mode]?.needsDatabase);
  const round = [...targets, ...targets.filter(isDatabase)].filter((target) => modesOf(target).length > 0);
  if (round.length === 0) throw new Error('None of these modes can write to any of these targets.');
  const turns = new Map(targets.map((target, index) => [target, seed + index]));
  for (let number = 1; ; number++) {
    const target = round[(number - 1) % round.length] as string;
    const turn = turns.get(target) as number;
    turns.set(target, turn + 1);
    const mode = modesOf(target)[turn % modesOf(target).length] as string;
    yield {
      number,
      target,
      mode,
      repository: MODES[mode]?.workers ? 'postgres' : random.pick(repositories),
      queue: MODES[mode]?.workers === 'share the step' ? random.pick(queues) : undefined,
      records,
      leaseSeconds,
    };
  }
}

export async function runCampaign(campaign: Campaign): Promise<Verdict[]> {
  const { seed, kinds, faults, lanes, onVerdict } = campaign;
  const servers = new Servers();
  const queue = setups(campaign);
  const verdicts: Verdict[] = [];
  /** The faults of running trials count until their verdicts say which of them hit. */
  let count = 0;
  const lane = async () => {
    // Trials that keep missing, or breaking, must not go on for ever.
    while (count < faults && verdicts.filter((verdict) => verdict.faults.length === 0).length < 20) {
      let injected = 0;
      const verdict = await runTrial(queue.next().value, {
        seed,
        kinds,
        servers,
        wanted: (own) => own < campaign.perJob && (count < faults || own === 0),
        onFault() {
          injected++;
          count++;
        },
      });
      count += verdict.faults.length - injected;
      verdicts.push(verdict);
      onVerdict?.(verdict);
    }
  };
  try {
    await Promise.all(Array.from({ length: lanes }, lane));
    return verdicts;
  } finally {
    await servers.stop();
  }
}
