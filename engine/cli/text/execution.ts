import type { Page } from '../../views/common.ts';
import type { Execution, ExecutionDetail, StepExecution } from '../../views/execution.ts';
import type { Failure, RecordPlace } from '../../views/failure.ts';
import { largestStep, PHASE_WORDS, placeInCode, skipCount, suggestsStartOver } from '../../views/run-facts.ts';
import {
  count,
  elapsed,
  facts,
  localTime,
  moreHint,
  oneLine,
  paint,
  paragraphs,
  parameters,
  printable,
  status,
  table,
} from './format.ts';

const FILES_NAMED = 5;

function sum(steps: StepExecution[], counter: (step: StepExecution) => number): number {
  return steps.reduce((total, step) => total + counter(step), 0);
}

export function describePlace({ number, source, line, key }: RecordPlace): string {
  const place = [source, line !== null && `line ${line}`, key !== null && `key ${key}`].filter(Boolean).join(', ');
  return oneLine(`record ${count(number)}${place && ` (${place})`}`);
}

function describeSteps(steps: StepExecution[]): string {
  const rows = steps.map((step) => {
    const counts = [step.readCount, step.writeCount, step.filterCount, skipCount(step)];
    return [
      oneLine(step.name),
      status(step.status),
      ...counts.map((n) => (step.kind === 'chunk' || n ? n : '')),
      elapsed(step),
    ];
  });
  const caveat = steps.some((step) => step.provisional)
    ? '\nThe target may hold more than these counts. A restart asks it.'
    : '';
  return table(['Step', 'Status', 'Read', 'Written', 'Filtered', 'Skipped', 'Time'], rows) + caveat;
}

function describeFiles(files: string[]): string {
  const more = files.length - FILES_NAMED;
  return facts([
    ...files.slice(0, FILES_NAMED).map((file): [string, string] => ['Wrote', oneLine(file)]),
    ['', more > 0 && `and ${count(more)} more, which --json lists`],
  ]);
}

function describeUnpublished({ reconciliation }: ExecutionDetail): string {
  return reconciliation
    .filter(({ unpublished }) => unpublished)
    .map(({ step }) => `Nothing that ${oneLine(step)} wrote has been published.`)
    .join('\n');
}

function describeFailure(failure: Failure): string {
  const { step, phase, record, message, errors } = failure;
  const code = placeInCode(failure);
  const untold = errors.filter((error) => !message.includes(error.message));
  return facts([
    ['Failed in', step && oneLine(`${step}${phase ? `, while ${PHASE_WORDS[phase]}` : ''}`)],
    ['At', record && describePlace(record)],
    ['Content', record && oneLine(record.content, 400)],
    ['Cause', paint('red', printable(message))],
    ['Raised at', code && oneLine(code)],
    ...untold.map((error): [string, string] => ['Through', oneLine(`${error.name}: ${error.message}`, 400)]),
  ]);
}

function nextSteps({ id, status, failure, obstacles, steps }: Execution): string {
  const restart = obstacles.restart === null && `batchyard restart ${id}`;
  const isOpen = status === 'FAILED' || status === 'STOPPED';
  return facts([
    [failure && failure.kind !== 'died' ? 'Mend the cause, then go on' : 'Go on from the last commit', restart],
    ['Or skip that record', restart && failure?.record && `${restart} --skip-failed-record`],
    [
      'Or begin again, as with a mended file',
      !obstacles.startOver && failure && suggestsStartOver(failure) && `batchyard start-over ${id} [name=value…]`,
    ],
    ['Or accept the change', restart && failure?.kind === 'input-changed' && `${restart} --accept-changed-input`],
    ['Or accept the change', restart && failure?.kind === 'target-changed' && `${restart} --accept-changed-target`],
    ['No restart', isOpen && obstacles.restart && printable(obstacles.restart)],
    ['See what was skipped', sum(steps, skipCount) > 0 && `batchyard skipped ${id}`],
  ]);
}

function describeAttempts({ attempts, reconciliation }: ExecutionDetail): string {
  const rows = reconciliation.map((step) => [
    oneLine(step.step),
    step.readCount,
    step.writeCount,
    step.filterCount,
    skipCount(step),
  ]);
  return paragraphs(
    facts([['Attempts', attempts.map((attempt) => `${attempt.id} ${status(attempt.status)}`).join(', ')]]),
    rows.length > 0 && table(['Over all attempts', 'Read', 'Written', 'Filtered', 'Skipped'], rows),
  );
}

function headline(execution: Execution): string {
  const { id, job, attempt, exitCode } = execution;
  const outcome =
    status(execution.status) + (execution.endedAt && exitCode !== execution.status ? ` (${oneLine(exitCode)})` : '');
  const title = `Execution ${id} of ${job}${attempt > 1 ? `, attempt ${attempt}` : ''}`;
  return `${paint('bold', title)}  ${outcome}  ${elapsed(execution)}`.trimEnd();
}

function describeOutcome(execution: ExecutionDetail, ...more: (string | false)[]): string {
  const { steps, notices, unusual, failure } = execution;
  return paragraphs(
    steps.length > 0 && describeSteps(steps),
    ...more,
    describeFiles(steps.flatMap((step) => step.files)),
    describeUnpublished(execution),
    [...notices, ...unusual].map((text) => paint('yellow', printable(text))).join('\n'),
    failure && describeFailure(failure),
  );
}

export function describeExecution(execution: ExecutionDetail): string {
  return paragraphs(headline(execution), describeOutcome(execution), nextSteps(execution));
}

/** Commands are suggested only for an execution of our own: given a Spring Batch id, they would act on another. */
export function describeDetail(execution: ExecutionDetail, withStacks: boolean, isOwn: boolean): string {
  const { createdAt, startedBy, note, replayOfId, failure, attempts } = execution;
  return paragraphs(
    headline(execution),
    facts([
      ['Parameters', parameters(execution.parameters)],
      ['Started', `${localTime(createdAt)} by ${oneLine(startedBy.name)} (${startedBy.via})`],
      ['Replays', replayOfId !== null && `records that execution ${replayOfId} skipped`],
      ['Note', note && printable(note)],
    ]),
    describeOutcome(execution, attempts.length > 1 && describeAttempts(execution)),
    isOwn && nextSteps(execution),
    ...(withStacks ? (failure?.errors ?? []).map(({ stack }) => stack && printable(stack)) : []),
  );
}

export function describeExecutions({ items, next }: Page<Execution>): string {
  if (items.length === 0) return 'No executions.';
  const rows = items.map((execution) => [
    String(execution.id),
    execution.job,
    status(execution.status),
    localTime(execution.createdAt),
    elapsed(execution),
    largestStep(execution.steps)?.writeCount ?? 0,
    sum(execution.steps, skipCount),
    oneLine(parameters(execution.parameters), 60),
  ]);
  return paragraphs(
    table(['Id', 'Job', 'Status', 'Started', 'Time', 'Written', 'Skipped', 'Parameters'], rows),
    moreHint(next),
  );
}
