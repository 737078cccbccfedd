import { FatalError } from '../../define/errors.ts';

const ENDS_TRANSACTION =
  /^(COMMIT|END|ABORT|BEGIN|START\s+TRANSACTION|PREPARE\s+TRANSACTION|ROLLBACK(?!(\s+(WORK|TRANSACTION))?\s+TO\b))\b/i;
const MAY_END_TRANSACTION = /COMMIT|END|ABORT|BEGIN|TRANSACTION|ROLLBACK/i;
const OPENS_BODY = /^CREATE\s+((TEMP\w*\s+)?TRIGGER\b.*\bBEGIN|.*\bBEGIN\s+ATOMIC)\b(?!\s*END$)/is;

export const COMMIT_BY_DDL = 'commit, as CREATE, ALTER, DROP and TRUNCATE also do on this database';

export function transactionControlError(command: string, cause?: unknown): FatalError {
  return new FatalError(
    `A job's statement cannot ${command}, because its transaction must commit together with the checkpoint. ` +
      'Batchyard begins and ends the transaction; throw an error to roll it back.',
    { cause },
  );
}

/** Throws if any statement of `text` would begin or end a transaction. */
export function refuseTransactionControl(text: string, opaqueText: RegExp): void {
  if (!MAY_END_TRANSACTION.test(text)) return;
  let inBody = false;
  for (const part of codeOf(text, opaqueText).split(';')) {
    const statement = part.trim();
    if (inBody) inBody = !/^END\b/i.test(statement);
    else if (OPENS_BODY.test(statement)) inBody = true;
    else {
      const command = ENDS_TRANSACTION.exec(statement)?.[0];
      if (command) throw transactionControlError(`run ${command.toUpperCase()}`);
    }
  }
}

/** The text with a space for each string, quoted name and comment. A bare `/*` match opens a comment that nests. */
function codeOf(text: string, opaqueText: RegExp): string {
  const opaque = new RegExp(opaqueText, 'g');
  let code = '';
  let from = 0;
  for (let match = opaque.exec(text); match; match = opaque.exec(text)) {
    code += `${text.slice(from, match.index)} `;
    if (match[0] === '/*') opaque.lastIndex = endOfNestedComment(text, opaque.lastIndex);
    from = opaque.lastIndex;
  }
  return code + text.slice(from);
}

function endOfNestedComment(text: string, from: number): number {
  const marks = /\/\*|\*\//g;
  marks.lastIndex = from;
  for (let depth = 1; depth > 0; ) {
    const mark = marks.exec(text);
    if (!mark) return text.length;
    depth += mark[0] === '/*' ? 1 : -1;
  }
  return marks.lastIndex;
}
