import cronstrue from 'cronstrue';
import { parseCron } from '../../define/schedule/cron.ts';
import type { Rule } from '../../views/schedule.ts';

const ENDINGS = { COMPLETED: 'completes', FAILED: 'fails', STOPPED: 'is stopped' };

function cronWords(expression: string): string {
  const { plain, eitherDay } = parseCron(expression);
  const words = cronstrue.toString(plain, { use24HourTimeFormat: true, throwExceptionOnParseError: false });
  if (/^An error occur/.test(words)) return `At the times of ${plain}`;
  const exact = words.replace(/^At [\d:]+$/, '$&, every day');
  return eitherDay ? exact : exact.replace(', and on ', ', only on ');
}

export function wordsOf(rule: Rule): string {
  if (rule.kind === 'cron') return cronWords(rule.cron);
  if (rule.kind === 'file') return `When a file arrives in ${rule.file}`;
  if (rule.kind === 'after') return `When ${rule.after} ${rule.on.map((status) => ENDINGS[status]).join(' or ')}`;
  return `Each ${rule.every} from ${rule.from} to ${rule.to}`;
}
