import type { Host } from '../../engine/server/host.ts';

export type { Acting } from '../../engine/server/acting.ts';

export type { Host };

/** The engine runs outside Next's bundles, and `batchyard serve` leaves it here. */
export function currentHost(): Host {
  const host = Reflect.get(globalThis, Symbol.for('batchyard.host'));
  if (!host)
    throw new Error('The console has no engine. Start it with `batchyard serve`, `npm start` or `npm run dev`.');
  return host;
}
