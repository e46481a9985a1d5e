import { expect, onTestFinished, test, vi } from 'vitest';
import { connectionTimeoutMs, QueuedPool } from './base-pool.ts';

test('work beyond the share waits in order of arrival, and gives up as an outage after the timeout', async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const pool = new QueuedPool({ lease: async () => ({ release() {} }) }, 1);
  const first = await pool.lease();
  const second = pool.lease();
  const third = pool.lease().catch(({ message }) => message);
  expect(pool.queue.waitingCount).toBe(2);

  first.release();
  const held = await second;
  await vi.advanceTimersByTimeAsync(connectionTimeoutMs - 1);
  expect(pool.queue.waitingCount).toBe(1);
  await vi.advanceTimersByTimeAsync(1);
  expect(await third).toBe('timeout exceeded when trying to connect');

  held.release();
  await pool.lease();
  expect(pool.queue.longestWaitMs).toBe(0);
});
