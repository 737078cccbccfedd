import type { ParameterField } from '../views/job.ts';
import type { Values } from './scope.ts';

/** Also stands in stored parameters for a value that is encrypted, so this is a stored format. */
export const MASK = '••••••';

/** The password is all up to the authority's last `@`, since people leave an `@` in it unescaped. */
const URL_PASSWORD = /(?<=:\/\/[^\s:/@"]{0,200}:)[^\s/"]{1,500}(?=@)|(?<=[?&]password=)[^\s&"]+/gi;

/** A shorter secret would mask, and so give away, ordinary words and numbers. */
const MIN_MASKED_LENGTH = 4;
/** A shorter one could be part of ordinary data by chance. */
const MIN_REFUSED_LENGTH = 8;

function textsIn(value: unknown): string[] {
  if (typeof value === 'object' && value !== null) return Object.values(value).flatMap(textsIn);
  return value === undefined || value === null ? [] : [String(value)];
}

function decoded(text: string): string {
  return new URLSearchParams(`text=${text.replaceAll('+', '%2B')}`).get('text') ?? text;
}

/** The passwords of the URLs among these values, as written and as decoded. */
export function passwordsIn(values: Values): string[] {
  return textsIn(values)
    .flatMap((text) => text.match(URL_PASSWORD) ?? [])
    .flatMap((password) => [password, decoded(password)]);
}

/** The values of the secret parameters, and passwords in the others. */
export function secretsOf(fields: readonly Pick<ParameterField, 'name' | 'secret'>[], parameters: Values): string[] {
  const marked = fields.filter(({ secret }) => secret).flatMap(({ name }) => textsIn(parameters[name]));
  return [...marked, ...passwordsIn(parameters)];
}

export function holdsSecret(text: string, secrets: readonly string[]): boolean {
  return secrets.some((secret) => secret.length >= MIN_REFUSED_LENGTH && text.includes(secret));
}

/** Masks known secrets, also as JSON and URLs would spell them, and any password in a URL. */
export class Redactor {
  #secrets: string[] = [];

  add(secrets: readonly string[]): this {
    const spellings = secrets
      .filter((secret) => secret.length >= MIN_MASKED_LENGTH)
      .flatMap((secret) => [
        secret,
        JSON.stringify(secret).slice(1, -1),
        encodeURIComponent(Buffer.from(secret).toString()),
      ]);
    // Output is masked line by line, so each line of a key or a certificate counts too.
    const lines = secrets
      .flatMap((secret) => secret.split(/\r?\n/))
      .filter((line) => line.length >= MIN_REFUSED_LENGTH);
    this.#secrets = [...new Set([...this.#secrets, ...spellings, ...lines])].sort((a, b) => b.length - a.length);
    return this;
  }

  text(text: string): string {
    const masked = this.#secrets.reduce((rest, secret) => rest.replaceAll(secret, MASK), text);
    return masked.includes('://') ? masked.replace(URL_PASSWORD, MASK) : masked;
  }

  /** A copy of JSON data with every string masked, but for the keys that hold the engine's own words. */
  data<T>(value: T, except: readonly string[] = []): T {
    return JSON.parse(
      JSON.stringify(value, (key, part: unknown) =>
        typeof part === 'string' && !except.includes(key) ? this.text(part) : part,
      ),
    );
  }
}
