import type { WriteStream } from 'node:tty';
import type { LogLine } from '../../views/execution.ts';
import { localTime, paint, printable } from './format.ts';

const LEVEL_STYLES = { debug: 'dim', info: 'dim', warn: 'yellow', error: 'red' } as const;

export function describeLogLine({ at, level, stream, message }: Omit<LogLine, 'id'>, output: WriteStream): string {
  const label = paint(LEVEL_STYLES[level], (stream === 'log' ? level : stream).padEnd(6), output);
  return `${paint('dim', localTime(at).slice(11), output)} ${label} ${printable(message)}`;
}
