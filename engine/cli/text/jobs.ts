import type { Page } from '../../views/common.ts';
import type { Job, ParameterField } from '../../views/job.ts';
import { localTime, oneLine, paint, paragraphs, printable, status, table } from './format.ts';

function problemOf({ problem }: Job): string | null {
  return problem && paint('red', printable(problem));
}

export function describeJobs({ items }: Page<Job>): string {
  if (items.length === 0)
    return 'No jobs. A job is a file in the jobs folder: ./jobs, or BATCHYARD_JOBS. `batchyard init` writes a first one.';
  const rows = items.map(({ name, state, definition, recent: [last] }) => [
    oneLine(name),
    last ? `${status(last.status)} ${localTime(last.createdAt)}` : 'never',
    oneLine(definition?.parameters.map(({ name, required }) => (required ? name : `[${name}]`)).join(' ') ?? '', 50),
    {
      ready: oneLine(definition?.description ?? '', 80),
      broken: paint('red', 'Does not load'),
      'history-only': 'History only',
    }[state],
  ]);
  return paragraphs(table(['Job', 'Last run', 'Parameters', 'Description'], rows), ...items.map(problemOf));
}

function parameterRow({ name, required, identifying, secret, file, schema }: ParameterField): string[] {
  const type = file
    ? `${file} file`
    : Array.isArray(schema.enum)
      ? schema.enum.join('|')
      : (schema.format ?? schema.type);
  const traits = [required && 'required', identifying && 'identifying', secret && 'secret'].filter(Boolean);
  // A description may lean on the title that stands above it in the launch form.
  const meaning = [schema.title, schema.description].filter(Boolean).join(': ');
  return [name, type, JSON.stringify(schema.default), traits.join(', '), meaning].map((cell) =>
    oneLine(String(cell ?? '')),
  );
}

export function describeJob(job: Job): string {
  const { name, definition } = job;
  if (!definition) return problemOf(job) ?? `${oneLine(name)} is known only from history.`;
  const { description, parameters, graph } = definition;
  return paragraphs(
    paint('bold', name) + (description ? `\n${printable(description)}` : ''),
    parameters.length > 0 && table(['Parameter', 'Type', 'Default', '', 'Description'], parameters.map(parameterRow)),
    table(
      ['Step', 'Kind'],
      graph.nodes.map((node) => [oneLine(node.name), node.kind]),
    ),
  );
}
