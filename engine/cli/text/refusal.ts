import type { RefusalBody } from '../../views/refusal.ts';
import { paint, printable } from './format.ts';

const LISTS: Record<string, string> = {
  execution: 'executions',
  schedule: 'schedules list',
  user: 'users list',
  token: 'tokens list',
};

function nextStep({ code, message, executionId }: RefusalBody): string | undefined {
  const list = code === 'not-found' && LISTS[/^There is no (\w+)/.exec(message)?.[1] ?? ''];
  if (list) return `See those that there are with: batchyard ${list}`;
  if (code === 'needs-confirmation' && message.includes('accept duplicates'))
    return 'The option for that is --accept-duplicates.';
  if (code === 'already-complete') return 'To run the job again on purpose, use `batchyard run` with --next.';
  if (code === 'already-running' && executionId) return `See it with: batchyard show ${executionId}`;
  if (code === 'not-signed-in')
    return 'Give a token with --token or BATCHYARD_TOKEN. `batchyard tokens create` makes one.';
}

export function describeRefusal(body: RefusalBody): string {
  const untold = Object.entries(body.fields ?? {}).filter(([, fault]) => !body.message.includes(fault));
  const lines = [body.message, ...untold.map(([name, fault]) => `  ${name}: ${fault}`), nextStep(body)];
  return `${paint('red', 'error:', process.stderr)} ${printable(lines.filter(Boolean).join('\n'))}`;
}
