import { Problem } from '../../../contract/problems.ts';
import {
  failureLimits,
  type Limit,
  secondsUntil,
  withFailure,
} from '../../../domain/access/failure-limits.ts';
import type { Sql } from '../database/tables.ts';
import { hashToken } from '../tokens.ts';
import { findRefusalEnd, lockFailureCount, updateFailureCount } from './failure-queries.ts';

// Failures counted across IDs: by source, by test and in all. No success lowers or locks these counts.

export interface Counter {
  key: Buffer;
  limit: Limit;
  testId?: string;
}

/** `subject` is the source or the account that is counted, if the limit is not one for all. */
export function counterOf(name: keyof typeof failureLimits, subject = ''): Counter {
  return { key: hashToken(`${name} ${subject}`), limit: failureLimits[name] };
}

/** Refuses while the counter is past its limit. It costs one read and no transaction. */
export async function refuseIfSpent(db: Sql, { key }: Counter, now: Date): Promise<void> {
  const retryAfterSeconds = secondsUntil(await findRefusalEnd(db, key), now);
  if (retryAfterSeconds > 0) throw new Problem('source_paused', { retryAfterSeconds });
}

/** Counts a failure, and says whether the counter now refuses. */
export async function countAgainst(tx: Sql, { key, limit, testId }: Counter, now: Date): Promise<boolean> {
  const counted = withFailure(await lockFailureCount(tx, key, now, testId), limit, now);
  await updateFailureCount(tx, key, counted);
  return counted.refusesUntil !== null;
}

/** Counts an event only if the limit has room for it, and says whether it had. */
export async function countIfWithinLimit(tx: Sql, { key, limit }: Counter, now: Date): Promise<boolean> {
  const earlier = await lockFailureCount(tx, key, now);
  if (secondsUntil(earlier.refusesUntil, now) > 0) return false;
  await updateFailureCount(tx, key, withFailure(earlier, limit, now));
  return true;
}
