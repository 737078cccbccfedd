import { inPlainWords } from '../repository/repository.ts';

export interface Repeater {
  /** Runs the task now, or again as soon as it has finished. */
  wake(): void;
  stop(): Promise<void>;
}

/** Runs a task again and again, never two at once. Of errors in a row, only the first is reported. */
export function repeat(intervalMs: number, task: () => Promise<unknown>, onError: (error: unknown) => void): Repeater {
  let running: Promise<void> | undefined;
  let again = false;
  let failing = false;
  let stopped = false;

  const run = async (): Promise<void> => {
    do {
      again = false;
      try {
        await task();
        failing = false;
      } catch (error) {
        if (!failing) onError(inPlainWords(error));
        failing = true;
      }
    } while (again && !stopped);
    running = undefined;
  };
  const timer = setInterval(() => {
    running ??= run();
  }, intervalMs).unref();

  return {
    wake: () => {
      again = true;
      if (!stopped) running ??= run();
    },
    stop: async () => {
      stopped = true;
      clearInterval(timer);
      await running;
    },
  };
}
