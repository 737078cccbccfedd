import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { Refusal } from '../views/refusal.ts';

const WINDOW_SECONDS = 15 * 60;

function refuse({ msBeforeNext }: RateLimiterRes): never {
  throw new Refusal('too-many-attempts', `Too many attempts. Try again in ${Math.ceil(msBeforeNext / 60_000)} min.`);
}

/** Limits failed attempts to sign in. The tight limit is per address, so that a stranger cannot easily lock someone out. */
export class Attempts {
  readonly #byPair = new RateLimiterMemory({ points: 10, duration: WINDOW_SECONDS });
  readonly #byAddress = new RateLimiterMemory({ points: 100, duration: WINDOW_SECONDS });
  readonly #byAccount = new RateLimiterMemory({ points: 100, duration: WINDOW_SECONDS });
  readonly #redirects = new RateLimiterMemory({ points: 1000, duration: WINDOW_SECONDS });

  /** Each redirect to the identity provider stores a row. */
  async limitRedirects(address: string): Promise<void> {
    await this.#redirects.consume(address).catch(refuse);
  }

  /** An attempt counts from its start, so that many at once gain nothing, and no longer once it succeeds. */
  async limit<Result>(account: string, address: string, attempt: () => Promise<Result>): Promise<Result> {
    const name = account.toLowerCase();
    const counters = [
      [this.#byAddress, address],
      [this.#byPair, `${address} ${name}`],
      [this.#byAccount, name],
    ] as const;
    for (const [limiter, key] of counters) await limiter.consume(key).catch(refuse);
    const result = await attempt();
    for (const [limiter, key] of counters) await limiter.reward(key);
    return result;
  }
}
