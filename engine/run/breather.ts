import { setImmediate } from 'node:timers/promises';

const MAX_BUSY_MS = 5;

/** Work that never really waits would starve the event loop, and with it stop requests and reports. */
export class Breather {
  #since = performance.now();

  async breathe(): Promise<void> {
    if (performance.now() - this.#since < MAX_BUSY_MS) return;
    await setImmediate();
    this.#since = performance.now();
  }
}
