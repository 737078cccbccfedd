/** One record is wrong. A step with a skip limit stores the record and goes on. */
export class DataError extends Error {
  override readonly name: string = 'DataError';
  /** Which of the items given to `write` is at fault, where the writer knows. */
  readonly itemIndex: number | undefined;

  constructor(message: string, options: ErrorOptions & { itemIndex?: number } = {}) {
    super(message, options);
    this.itemIndex = options.itemIndex;
  }
}

/** A fault that may pass, such as a lost connection or a rate limit. It is retried with back-off and never skipped. */
export class TransientError extends Error {
  override readonly name: string = 'TransientError';
  /** How long the other side asked us to wait. */
  readonly retryAfterSeconds: number | undefined;

  constructor(message: string, options: ErrorOptions & { retryAfterSeconds?: number } = {}) {
    super(message, options);
    this.retryAfterSeconds = options.retryAfterSeconds;
  }
}

/** No record is to blame and waiting will not help, as with a missing file or column. It is never skipped or retried. */
export class FatalError extends Error {
  override readonly name: string = 'FatalError';
}

/** The input differs from what earlier attempts consumed. The operator can override the refusal. */
export class InputChangedError extends FatalError {
  override readonly name: string = 'InputChangedError';
}

/** The target knows less than the repository does, so it is another database or a restored one. */
export class TargetChangedError extends FatalError {
  override readonly name: string = 'TargetChangedError';
}

/** This attempt was given up for dead, and may commit nothing more. */
export class OwnershipLostError extends FatalError {
  override readonly name: string = 'OwnershipLostError';
}

/** The step has read all of its input, and `.verify` does not accept the result. */
export class WrongTotalsError extends FatalError {
  override readonly name: string = 'WrongTotalsError';
}
