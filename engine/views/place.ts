/** A message without the "FILE, line 12: " that a reader puts before it, for where the place is told apart. */
export function withoutPlace(message: string, source: string | undefined): string {
  const start = source ? message.indexOf(`${source}, `) : -1;
  if (!source || start < 0) return message;
  const [, first, rest] = /^, \w+ [\d,]+: (.)(.*)$/s.exec(message.slice(start + source.length)) ?? [];
  return first ? `${message.slice(0, start)}${first.toUpperCase()}${rest}` : message;
}
