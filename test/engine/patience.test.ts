import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { afterOwnSeconds } from '../../engine/host/runner/patience.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.restoreAllMocks().useRealTimers());

test.each([
  [0, 15],
  [0.9, 150],
])('a runner that waits for a core for a share of %d of its time is given up after %d s', (share, seconds) => {
  const giveUp = vi.fn();
  afterOwnSeconds(15, () => share * performance.now(), giveUp);
  vi.advanceTimersByTime((seconds - 1) * 1000);
  expect(giveUp).not.toHaveBeenCalled();
  vi.advanceTimersByTime(60_000);
  expect(giveUp).toHaveBeenCalledOnce();
});

test('a host that was asleep for an hour blames no runner', () => {
  const giveUp = vi.fn();
  afterOwnSeconds(15, () => 0, giveUp);
  vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 3_600_000);
  vi.advanceTimersByTime(1000);
  expect(giveUp).not.toHaveBeenCalled();
});
