import { useEffect, useState } from 'react';

/** The time, renewed every `everyMs`, or never if that is false. */
export function useNow(everyMs: number | false): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    if (!everyMs) return;
    const timer = setInterval(() => setNow(Date.now()), everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
  return now;
}
