const { charCodeAt } = String.prototype;

/**
 * `text.charCodeAt(index)`, three times as fast in a loop. V8 has many inner kinds of string, and where a call site has
 * seen more than four of them, it looks the method up again for every character.
 */
export function codeAt(text: string, index: number): number {
  return charCodeAt.call(text, index);
}
