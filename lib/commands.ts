import { API_ROOT } from '@/engine/client/routes.ts';
import type { ParameterTexts } from './parameter-text.ts';
import { source } from './source.ts';

interface Launch {
  job: string;
  parameters: ParameterTexts;
  next: boolean;
}

/** One word for a POSIX shell, whatever it holds. */
function quote(word: string): string {
  return /^[\w./:=@%+,-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

export function cliCommand({ job, parameters, next }: Launch): string {
  const pairs = Object.entries(parameters).map(([name, text]) => quote(`${name}=${text}`));
  return [`npx batchyard run ${quote(job)}${next ? ' --next' : ''}`, ...pairs].join(' \\\n  ');
}

export function curlCommand({ job, parameters, next }: Launch, origin: string): string {
  return [
    `curl ${quote(`${origin}${API_ROOT}/jobs/${encodeURIComponent(job)}/executions${source ? `?source=${source}` : ''}`)}`,
    '-H "Authorization: Bearer $BATCHYARD_TOKEN"',
    `--json ${quote(JSON.stringify({ parameters, next: next || undefined }))}`,
  ].join(' \\\n  ');
}
