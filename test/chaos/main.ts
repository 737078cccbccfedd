import { randomInt } from 'node:crypto';
import { Command, InvalidArgumentError, Option } from 'commander';
import { type Campaign, EVERYTHING, runCampaign } from './campaign.ts';
import type { Verdict } from './torment.ts';

function whole(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('It must be a whole number above 0.');
  return Number(text);
}

const program = new Command('npm run chaos --')
  .description('Injects real faults into running jobs, and checks that no record is lost or doubled.')
  .option('--faults <count>', 'how many must hit a live run', whole, 1000)
  .option('--seed <number>', 'fixes the input and the draws, though not the timing', whole, randomInt(1, 1e6))
  .option('--per-job <count>', 'the most faults for one job', whole, 20)
  .option('--lanes <count>', 'jobs side by side', whole, 6)
  .option('--records <count>', 'for each job', whole, 2400)
  .option('--lease-seconds <seconds>', 'raise it on a busy machine', whole, 2);
for (const [name, all] of Object.entries(EVERYTHING)) {
  program.addOption(new Option(`--${name} <names...>`).choices(all).default(all, 'all'));
}
const campaign = program.parse().opts<Campaign>();

let hits = 0;
function onVerdict({ setup, faults, attempts, problems }: Verdict): void {
  const { number, target, mode, repository, queue } = setup;
  hits += faults.length;
  const what = `trial ${number}: ${mode} to ${target}, repository ${repository}, ${queue ? `queue ${queue}, ` : ''}${faults.length} faults, ${attempts} attempts`;
  console.log(`${String(hits).padStart(5)}  ${problems.length > 0 ? 'FAILED' : 'ok'}  ${what}`);
  for (const problem of problems) console.log(`         ${problem}`);
}

// Servers and their folders go when this process exits.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(130));
console.log(`Seed ${campaign.seed}`);
const verdicts = await runCampaign({ ...campaign, onVerdict });

function tally(title: string, names: (verdict: Verdict) => string[]): void {
  const all = verdicts.flatMap(names);
  console.log(`\nFaults by ${title}`);
  for (const name of [...new Set(all)].sort())
    console.log(`${String(all.filter((each) => each === name).length).padStart(5)}  ${name}`);
}
tally('kind', ({ faults }) => faults);
for (const key of ['target', 'mode', 'repository'] as const)
  tally(key, ({ faults, setup }) => faults.map(() => setup[key]));

const sum = (count: (verdict: Verdict) => number) => verdicts.reduce((total, verdict) => total + count(verdict), 0);
const failed = verdicts.filter(({ problems }) => problems.length > 0).length;
console.log(
  `\n${hits} faults in ${verdicts.length} jobs, ${sum(({ attempts }) => attempts)} attempts and ` +
    `${sum(({ setup }) => setup.records)} records, in ${Math.round(process.uptime())} s: ` +
    `${sum(({ lost }) => lost)} lost, ${sum(({ doubled }) => doubled)} doubled, ${failed} jobs with a problem.`,
);
process.exit(failed === 0 && hits >= campaign.faults ? 0 : 1);
