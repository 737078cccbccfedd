import type { GraphNode, Target } from '../views/job.ts';
import { FatalError } from './errors.ts';

const SEVERITY = ['EXECUTING', 'COMPLETED', 'NOOP', 'STOPPED', 'FAILED', 'UNKNOWN'];

function severity(code: string): number {
  const rank = SEVERITY.findIndex((prefix) => code.startsWith(prefix));
  return rank === -1 ? SEVERITY.length : rank;
}

export function checkExitCode(code: unknown): string {
  if (typeof code === 'string' && /^\P{Cc}{1,100}$/u.test(code)) return code;
  throw new FatalError(`An exit code is one line of up to 100 characters, not ${JSON.stringify(code)?.slice(0, 120)}.`);
}

/** Keeps the more severe code, judged by its prefix. A code of the job's own beats them all. */
export function mergeExitCodes(a: string, b: string): string {
  const difference = severity(a) - severity(b);
  return difference > 0 || (difference === 0 && a > b) ? a : b;
}

const occurrences = (text: string, character: string): number => text.split(character).length - 1;

/** Orders patterns from the most specific, so that the order in which they are written does not matter. */
export function bySpecificity(a: string, b: string): number {
  const [starsOfA, starsOfB] = [occurrences(a, '*'), occurrences(b, '*')];
  return (
    Math.sign(starsOfA) - Math.sign(starsOfB) ||
    starsOfB - starsOfA ||
    Number(a === '*') - Number(b === '*') ||
    occurrences(a, '?') - occurrences(b, '?') ||
    b.length - a.length ||
    (a < b ? -1 : 1)
  );
}

export function matchesPattern(pattern: string, text: string): boolean {
  const source = pattern
    .replace(/[\\^$.+()[\]{}|]/g, '\\$&')
    .replaceAll('?', '.')
    .replace(/\*+/g, '.*');
  return new RegExp(`^${source}$`, 'su').test(text);
}

export function transitionFor(node: GraphNode, exitCode: string): Target | undefined {
  return node.transitions.find(({ pattern }) => matchesPattern(pattern, exitCode))?.to;
}
