import type { BasePool } from './base-pool.ts';

/** The clock is checked often, because the check also detects connections that have gone silent. */
const checkIntervalMs = 5000;

/** Follows the database's time, so that all processes agree on deadlines. Between readings it uses the monotonic clock. */
export async function followDatabaseClock(pool: BasePool): Promise<{ now(): Date; stop(): void }> {
  let origin = Date.now() - performance.now();

  async function check(): Promise<void> {
    const askedAt = performance.now();
    const { rows } = await pool.run({
      text: 'select extract(epoch from clock_timestamp()) * 1000 as ms',
      waits: 'never',
    });
    // The time was read between request and reply, so the clock is corrected only if it lies outside that range.
    const earliest = rows[0].ms - performance.now();
    const latest = rows[0].ms - askedAt;
    origin = Math.min(Math.max(origin, earliest), latest);
  }

  await check();
  // The first reading included the time to connect, so it is a rough one.
  await check();
  // A failed check is ignored: the clock runs on, and failing calls report the outage.
  const timer = setInterval(() => check().catch(() => {}), checkIntervalMs).unref();
  return { now: () => new Date(origin + performance.now()), stop: () => clearInterval(timer) };
}
