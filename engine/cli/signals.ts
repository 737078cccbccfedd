const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
/** npm passes on a Ctrl-C that the terminal has sent here too. That is still one request. */
const ECHO_MS = 300;

/** The first signal asks to stop, and later ones force it. The result gives the signals back. */
export function onStopSignals(stop: (force: boolean) => Promise<void>): () => void {
  let firstAt: number | undefined;
  function listener(): void {
    const force = firstAt !== undefined;
    firstAt ??= performance.now();
    if (!force || performance.now() - firstAt > ECHO_MS) void stop(force);
  }
  for (const signal of SIGNALS) process.on(signal, listener);
  return () => {
    for (const signal of SIGNALS) process.off(signal, listener);
  };
}
