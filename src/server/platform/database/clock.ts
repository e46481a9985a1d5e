import type { BasePool } from './base-pool.ts';

/** Short, because this is also the statement that finds out that the connections have gone silent. */
const checkIntervalMs = 5000;

/**
 * The database server's time, so that a deadline means the same to every process whatever its machine's clock says.
 * Between readings it runs on the monotonic clock, which nobody can set.
 */
export async function followDatabaseClock(pool: BasePool): Promise<{ now(): Date; stop(): void }> {
  let origin = Date.now() - performance.now();

  async function check(): Promise<void> {
    const askedAt = performance.now();
    const { rows } = await pool.run({
      text: 'select extract(epoch from clock_timestamp()) * 1000 as ms',
      waits: 'never',
    });
    // The reading was made between the question and the answer. The clock moves only as far as that proves it wrong.
    const earliest = rows[0].ms - performance.now();
    const latest = rows[0].ms - askedAt;
    origin = Math.min(Math.max(origin, earliest), latest);
  }

  await check();
  // The first reading included the time to connect, so it is a rough one.
  await check();
  // The calls report an outage, and the clock runs on through it.
  const timer = setInterval(() => check().catch(() => {}), checkIntervalMs).unref();
  return { now: () => new Date(origin + performance.now()), stop: () => clearInterval(timer) };
}
