import type { Sample } from './execution.ts';

export function emptySample(): Sample {
  return { atMs: 0, chunks: 0, records: 0, skips: 0, retries: 0, readMs: 0, processMs: 0, writeMs: 0 };
}

/** Two neighbours as one. */
export function joined(a: Sample, b: Sample): Sample {
  return {
    atMs: b.atMs,
    chunks: a.chunks + b.chunks,
    records: a.records + b.records,
    skips: a.skips + b.skips,
    retries: a.retries + b.retries,
    readMs: a.readMs + b.readMs,
    processMs: a.processMs + b.processMs,
    writeMs: a.writeMs + b.writeMs,
  };
}
