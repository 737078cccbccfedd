import { createHash, createHmac, randomBytes } from 'node:crypto';

export function randomCode(bytes: number): string {
  return randomBytes(bytes).toString('hex');
}

/** Enough for a random code, which cannot be guessed. Passwords take a slow hash. */
export function hashOf(code: string): string {
  return createHash('sha256').update(code).digest('hex');
}

export function keyedHash(secret: string, text: string): string {
  return createHmac('sha256', secret).update(text).digest('hex');
}
