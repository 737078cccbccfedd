const MOST_CHARACTERS = 160;
const MOST_BYTES = 240;
/** A name that is taken grows by a number. */
const ROOM_FOR_NUMBER = 10;

/** What keeps this from naming a file directly inside the upload folder, or null if nothing does. */
export function nameProblem(name: string, { isNew = false } = {}): string | null {
  const room = isNew ? 0 : ROOM_FOR_NUMBER;
  if (name.trim() === '') return 'must not be empty';
  if (/[/\\]/.test(name)) return 'must not hold / or \\';
  if (name.startsWith('.')) return 'must not start with a dot';
  if (/[\p{Cc}\p{Cs}]/u.test(name)) return 'must not hold control characters';
  if (name.length > MOST_CHARACTERS + room || Buffer.byteLength(name) > MOST_BYTES + room) {
    return `must have at most ${MOST_CHARACTERS} characters and ${MOST_BYTES} bytes`;
  }
  return null;
}
