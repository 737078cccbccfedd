import type { BulkOutcome, LaunchPlan, Preview, RestartPlan } from '../../views/actions.ts';
import { describePlace } from './execution.ts';
import { count, facts, oneLine, paint, paragraphs, printable, table } from './format.ts';

const STEP_ACTIONS: Record<RestartPlan['steps'][number]['action'], string> = {
  'pass-over': 'is passed over',
  resume: 'resumes',
  'run-again': 'runs again',
  run: 'runs',
  'run-if-reached': 'runs if reached',
};

export function describeRestartPlan({ obstacle, notices, steps, skippableRecord }: RestartPlan): string {
  if (obstacle) return `It cannot be restarted: ${printable(obstacle)}`;
  const rows = steps.map(({ name, action, resumesAt, committed, provisional, guarantee }) => [
    oneLine(name),
    STEP_ACTIONS[action] + (action === 'resume' && resumesAt ? ` at ${oneLine(resumesAt)}` : ''),
    committed.writeCount ? `${provisional ? 'at least ' : ''}${count(committed.writeCount)} written` : '',
    guarantee?.replaceAll('-', ' ') ?? '',
  ]);
  return paragraphs(
    table(['Step', 'On restart', 'Already committed', 'Writes'], rows),
    notices.map((notice) => paint('yellow', printable(notice))).join('\n'),
    skippableRecord && `--skip-failed-record would skip ${describePlace(skippableRecord)}.`,
  );
}

export function describeLaunchPlan({ outcome, executionId }: LaunchPlan): string {
  return {
    start: 'It would start a new instance.',
    resume: `It would go on from execution ${executionId}.`,
    'already-running': `It would be refused: execution ${executionId} is running.`,
    'already-complete': `It would be refused: execution ${executionId} has completed this instance.`,
    'not-restartable': `It would be refused: execution ${executionId} cannot be restarted.`,
  }[outcome];
}

export function describePreview({ step, records }: Preview): string {
  const json = (value: unknown): string => oneLine(JSON.stringify(value), 1000);
  return paragraphs(
    ...records.map((record) => {
      const details = facts([
        ['  Read', record.before === null ? oneLine(record.content) : json(record.before)],
        ...record.after.map((item): [string, string] => ['  Writes', json(item)]),
        ['  Error', record.error && paint('red', oneLine(record.error, 400))],
      ]);
      return `${describePlace(record)}${record.outcome === 'written' ? '' : `: ${paint('yellow', record.outcome)}`}\n${details}`;
    }),
    `A preview of the step "${step}". Nothing was written.`,
  );
}

export function describeOutcomes(outcomes: BulkOutcome[]): string {
  const lines = outcomes.map(({ id, refusal }) =>
    refusal ? printable(refusal.message) : `Execution ${id} was asked to stop.`,
  );
  return lines.join('\n') || 'Nothing is running.';
}
