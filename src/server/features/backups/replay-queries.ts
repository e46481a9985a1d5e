import { sql } from 'kysely';
import type { TestIds } from '../../../domain/access/tenants.ts';
import { isOneOf } from '../../platform/database/conditions.ts';
import type { Sql } from '../../platform/database/tables.ts';

// Most of a journal's subjects are younger than the archive, so each statement skips the ids that it lacks.

/** The seats among `ids` that are not erased, test by test. */
export function groupSeatsByTest(
  tx: Sql,
  ids: string[],
  { unstartedOnly = false } = {},
): Promise<(TestIds & { seatIds: string[] })[]> {
  return tx
    .selectFrom('seats')
    .select(['partnerId', 'customerId', 'testId', sql<string[]>`array_agg(id)`.as('seatIds')])
    .where(isOneOf('id', ids))
    .where('erasedAt', 'is', null)
    .$if(unstartedOnly, (query) => query.where('status', '=', 'notStarted'))
    .groupBy(['partnerId', 'customerId', 'testId'])
    .execute();
}

export async function listPresent(
  tx: Sql,
  table: 'customers' | 'storedFiles' | 'webhooks',
  ids: string[],
): Promise<string[]> {
  const rows = await tx.selectFrom(table).select('id').where(isOneOf('id', ids)).execute();
  return rows.map(({ id }) => id);
}

export function listLiveAccounts(tx: Sql, ids: string[]): Promise<{ id: string; loginId: string }[]> {
  return tx
    .selectFrom('accounts')
    .select(['id', 'loginId'])
    .where(isOneOf('id', ids))
    .where('removedAt', 'is', null)
    .orderBy('position')
    .execute();
}

/** A hidden customer has no visible test. Gives how many were visible. */
export async function hideCustomers(tx: Sql, ids: string[]): Promise<number> {
  await tx.updateTable('tests').set({ isVisible: false }).where(isOneOf('customerId', ids)).execute();
  const hidden = await tx
    .updateTable('customers')
    .set({ isVisible: false })
    .where(isOneOf('id', ids))
    .where('isVisible', '=', true)
    .returning('id')
    .execute();
  return hidden.length;
}

export async function revokeApiKeys(tx: Sql, ids: string[], now: Date): Promise<number> {
  const revoked = await tx
    .updateTable('apiKeys')
    .set({ revokedAt: now })
    .where(isOneOf('id', ids))
    .where('revokedAt', 'is', null)
    .returning('id')
    .execute();
  return revoked.length;
}

/**
 * Signing out is not journaled, so no sign-in can be shown to be still valid, and no browser still trusted.
 * Failures go too: without its known browsers, an account could not get past a stranger's lock.
 */
export async function endSignIns(tx: Sql): Promise<void> {
  const tables = [
    'staffSessions',
    'examSessions',
    'passwordResets',
    'knownBrowsers',
    'failureCounts',
    'signInAttempts',
  ] as const;
  for (const table of tables) await tx.deleteFrom(table).execute();
}
