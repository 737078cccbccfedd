import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from 'node:crypto';
import type { PreparedLaunch } from '../define/assignment.ts';
import type { Values } from '../define/scope.ts';
import { MASK, Redactor } from '../define/secrets.ts';
import type { JobExecution } from '../repository/repository.ts';

const CIPHER = 'aes-256-gcm';
const [IV_BYTES, TAG_BYTES] = [12, 16];

/** Splits parameters into what anyone may see and what is stored encrypted, and joins them again. */
export class Vault {
  readonly #key: Buffer;

  constructor(secret: string) {
    this.#key = Buffer.from(hkdfSync('sha256', secret, '', 'batchyard parameters', 32));
  }

  seal({ job, parameters }: Pick<PreparedLaunch, 'job' | 'parameters'>): {
    visible: Values;
    searchable: Values;
    secrets: string | null;
  } {
    const marked = new Set(job.parameters.filter(({ secret }) => secret).map(({ name }) => name));
    const masked = Object.entries(new Redactor().data(parameters));
    const visible = Object.fromEntries(masked.map(([name, value]) => [name, marked.has(name) ? MASK : value]));
    const hidden = Object.entries(parameters).filter(([name]) => isMasked(visible[name]));
    return {
      visible,
      searchable: Object.fromEntries(masked.filter(([name]) => !marked.has(name))),
      secrets: hidden.length === 0 ? null : this.#encrypt(JSON.stringify(Object.fromEntries(hidden))),
    };
  }

  /** Secrets that were stored under another key stay masked. */
  open({ parameters, secrets }: Pick<JobExecution, 'parameters' | 'secrets'>): Values {
    return { ...JSON.parse(parameters), ...(secrets === null ? {} : this.#decrypt(secrets)) };
  }

  #encrypt(text: string): string {
    const iv = randomBytes(IV_BYTES);
    const cipher = createCipheriv(CIPHER, this.#key, iv);
    return Buffer.concat([iv, cipher.update(text), cipher.final(), cipher.getAuthTag()]).toString('base64');
  }

  #decrypt(sealed: string): Values {
    const bytes = Buffer.from(sealed, 'base64');
    const decipher = createDecipheriv(CIPHER, this.#key, bytes.subarray(0, IV_BYTES)).setAuthTag(
      bytes.subarray(-TAG_BYTES),
    );
    try {
      return JSON.parse(
        Buffer.concat([decipher.update(bytes.subarray(IV_BYTES, -TAG_BYTES)), decipher.final()]).toString(),
      );
    } catch {
      return {};
    }
  }
}

export function isMasked(value: unknown): boolean {
  return JSON.stringify(value, (_key, part) => (typeof part === 'bigint' ? '' : part))?.includes(MASK) ?? false;
}
