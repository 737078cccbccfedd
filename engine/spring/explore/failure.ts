import type { ErrorLink, Failure } from '../../views/failure.ts';

export const MARKED_FAILED = 'Marked as failed in Batchyard';

/** Spring stores a stack trace as the exit message, cut to 2,500 characters. */
function errorsIn(trace: string): ErrorLink[] {
  return trace.split(/^Caused by: /m).flatMap((stack) => {
    const [head = ''] = stack.split(/\r?\n\t(?:at |\.\.\. )/, 1);
    const [whole, name] = /^([\w$]+(?:\.[\w$]+)+)(?:: |\s*$)/.exec(head) ?? [];
    return name && whole ? [{ name, message: head.slice(whole.length).trim(), stack: stack.trimEnd() }] : [];
  });
}

export function failureIn(exitMessage: string, step: string | null): Failure {
  const errors = errorsIn(exitMessage);
  const root = errors.at(-1);
  const text = root ? [root.name.replace(/.*\./, ''), root.message].filter(Boolean).join(': ') : exitMessage;
  return {
    kind: exitMessage.startsWith(MARKED_FAILED)
      ? 'died'
      : /^\S*SkipLimitExceeded/.test(exitMessage)
        ? 'skip-limit'
        : 'error',
    message: text.trim().split(/\r?\n/, 1)[0] || 'Spring Batch recorded no message.',
    step,
    phase: null,
    record: null,
    errors,
  };
}
