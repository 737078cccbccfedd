import type { RefusalBody } from '../../views/refusal.ts';
import { paint, printable } from './format.ts';

function nextStep({ code, executionId }: RefusalBody): string | undefined {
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
