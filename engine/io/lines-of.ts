import type { Readable } from 'node:stream';

const MAX_LINE_CHARACTERS = 200_000;

/** Calls back with each line of a process's output. One that never ends is cut into pieces, so memory stays bounded. */
export function forEachLine(output: Readable, hear: (line: string) => void): Promise<void> {
  let rest = '';
  output.setEncoding('utf8').on('data', (text: string) => {
    const lines = (rest + text).split(/\r?\n/);
    rest = (lines.at(-1)?.length ?? 0) > MAX_LINE_CHARACTERS ? '' : (lines.pop() ?? '');
    for (const line of lines) hear(line);
  });
  return new Promise((resolve) => {
    output
      .on('error', () => {})
      .on('close', () => {
        if (rest !== '') hear(rest);
        resolve();
      });
  });
}
