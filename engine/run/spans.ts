import { setTimeout as sleep } from 'node:timers/promises';
import type { Attributes } from '@opentelemetry/api';
import type { Assignment, EarlierStep } from '../define/assignment.ts';
import type { Outcome } from '../define/journal.ts';
import { skipCount } from '../views/run-facts.ts';

const FLUSH_PATIENCE_MS = 3_000;

/** An SDK registers itself here. Without one the API is never loaded. */
const hasSdk = (): boolean => Symbol.for('opentelemetry.js.api.1') in globalThis;

/** Runs the work inside a span, which is then the parent of those that job code and its libraries make. */
async function inSpan<End extends Outcome>(
  name: string,
  attributes: Attributes,
  work: () => Promise<End>,
  attributesOf: (end: End) => Attributes = () => ({}),
): Promise<End> {
  if (!hasSdk()) return work();
  const { SpanStatusCode, trace } = await import('@opentelemetry/api');
  return trace.getTracer('batchyard').startActiveSpan(name, { attributes }, async (span) => {
    try {
      const end = await work();
      span.setAttributes({ 'batchyard.status': end.status, 'batchyard.exit_code': end.exitCode, ...attributesOf(end) });
      // The kind alone, since a message may quote a record or a secret.
      if (end.failure) span.setStatus({ code: SpanStatusCode.ERROR, message: end.failure.kind });
      return end;
    } catch (error) {
      span.setStatus({ code: SpanStatusCode.ERROR });
      throw error;
    } finally {
      span.end();
    }
  });
}

export function inJobSpan(
  job: string,
  { executionId, instanceId, attempt }: Assignment,
  work: () => Promise<Outcome>,
): Promise<Outcome> {
  const ids = { 'batchyard.execution_id': executionId, 'batchyard.instance_id': instanceId };
  return inSpan(`job ${job}`, { 'batchyard.job': job, ...ids, 'batchyard.attempt': attempt }, work);
}

export function inStepSpan<End extends Outcome & { step: EarlierStep }>(
  step: string,
  work: () => Promise<End>,
): Promise<End> {
  return inSpan(`step ${step}`, { 'batchyard.step': step }, work, ({ step: { counts } }) => ({
    'batchyard.read_count': counts.readCount,
    'batchyard.write_count': counts.writeCount,
    'batchyard.skip_count': skipCount(counts),
  }));
}

/** A runner exits as soon as its run has ended, which is sooner than an SDK sends its batch. */
export async function flushSpans(): Promise<void> {
  if (!hasSdk()) return;
  const { trace } = await import('@opentelemetry/api');
  const provider = trace.getTracerProvider() as { getDelegate?(): { forceFlush?(): Promise<void> } };
  const flushed = provider
    .getDelegate?.()
    .forceFlush?.()
    .catch(() => {});
  await Promise.race([flushed, sleep(FLUSH_PATIENCE_MS, undefined, { ref: false })]);
}
