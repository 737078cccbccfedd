import type { Alert } from '../../repository/repository.ts';
import type { MessageContent } from '../../repository/unattended/alerts.ts';
import type { AlertKind } from '../../views/alert.ts';

/** One or more alerts, as every kind of receiver is told of them. A webhook gets this very object. */
export interface Message {
  id: string;
  title: string;
  /** All of them, which can be more than `alerts` holds. */
  count: number;
  url: string;
  alerts: (Pick<Alert, 'id' | 'kind' | 'job' | 'executionId' | 'message' | 'error'> & { at: string; url: string })[];
}

const DID: Record<AlertKind, string> = {
  failed: 'failed',
  died: 'died',
  recovered: 'recovered',
  'too-long': 'running too long',
  late: 'late',
  'never-started': 'never started',
  unusual: 'unusual',
};
const LINES_FOR_PEOPLE = 20;

function titleOf(counts: MessageContent['counts']): string {
  const jobs = [...new Set(counts.map(({ job }) => job))];
  const totals = Object.entries(DID).flatMap(([kind, did]) => {
    const total = counts.reduce((sum, group) => sum + (group.kind === kind ? group.count : 0), 0);
    return total === 0 ? [] : counts.length === 1 && total === 1 ? did : `${total} ${did}`;
  });
  return `${jobs.length > 3 ? `${jobs.length} jobs` : jobs.join(', ')}: ${totals.join(', ')}`;
}

export function messageOf(
  id: string,
  { alerts, counts }: MessageContent,
  serverUrl: string,
  withErrors: boolean,
): Message {
  return {
    id,
    title: titleOf(counts),
    count: counts.reduce((sum, { count }) => sum + count, 0),
    url: `${serverUrl}/alerts`,
    alerts: alerts.map(({ id, at, kind, job, executionId, message, error, path }) => ({
      id,
      at: at.toISOString(),
      kind,
      job,
      executionId,
      message,
      error: withErrors ? error : null,
      url: serverUrl + path,
    })),
  };
}

export function testMessage(id: string, serverUrl: string): Message {
  return {
    id,
    title: 'A test from Batchyard: alerts reach this receiver',
    count: 0,
    url: `${serverUrl}/alerts`,
    alerts: [],
  };
}

function linesOf({ alerts, count, url }: Message): { text: string; url: string }[] {
  const lines = alerts
    .slice(0, LINES_FOR_PEOPLE)
    .map(({ job, message, error, url }) => ({ text: `${job}: ${message}${error ? ` ${error}` : ''}`, url }));
  const more = count - lines.length;
  if (count === 0) return [{ text: 'Nothing is wrong.', url }];
  return more > 0 ? [...lines, { text: `And ${more} more.`, url }] : lines;
}

export function asPlainText(message: Message): string {
  return linesOf(message)
    .map(({ text, url }) => `${text}\n${url}\n`)
    .join('\n');
}

export function asSlackBody(message: Message): object {
  // Slack reads what stands in angle brackets as a link or a mention.
  const escaped = (text: string): string =>
    text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
  const lines = linesOf(message).map(({ text, url }) => `• ${escaped(text)} <${url}|Open>`);
  return { text: [`*${escaped(message.title)}*`, ...lines].join('\n'), unfurl_links: false };
}
