import { sql } from 'kysely';
import type { TestIds } from '../../../domain/access/tenants.ts';
import { isOneOf } from '../../platform/database/conditions.ts';
import type { Sql } from '../../platform/database/tables.ts';

// Most of a journal's subjects are newer than the archive, so each replay statement skips ids that it cannot find.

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
  table: 'customers' | 'interviews' | 'storedFiles' | 'webhooks',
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

/** Hides the customers with all their tests, and returns how many of the customers were visible. */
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
 * Ends every session and forgets known browsers, because sign-outs are not journaled and any may have been revoked.
 * Failure counts go too: without its known browsers, an account could not get past a stranger's lock.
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

type CustomerJob = Record<'id' | 'partnerId' | 'customerId', string>;

interface PendingWork {
  mailedTests: { testId: string }[];
  batches: CustomerJob[];
  rescorings: CustomerJob[];
  deliveries: { id: string }[];
}

/** Claims the work that follows a restore. Only one caller succeeds, however many processes start together. */
export async function claimRestore(tx: Sql, now: Date): Promise<boolean> {
  const claim = tx.updateTable('restores').set({ resumedAt: now }).where('resumedAt', 'is', null);
  return (await claim.executeTakeFirstOrThrow()).numUpdatedRows > 0;
}

/** Restarts every undo and notice period, since staff may have undone a deletion or a retention after the backup. */
export async function postponeErasures(tx: Sql, now: Date): Promise<void> {
  await tx.deleteFrom('retentionNotices').execute();
  await tx
    .updateTable('tests')
    .set({ deletedAt: now })
    .where('deletedAt', '<', now)
    .where('purgedAt', 'is', null)
    .execute();
}

export async function listPendingWork(tx: Sql): Promise<PendingWork> {
  const ids = ['id', 'partnerId', 'customerId'] as const;
  const mails = tx.selectFrom('seatMails').select('testId').distinct().where('state', '=', 'pending');
  const batches = tx.selectFrom('reportBatches').select(ids).where('state', 'in', ['queued', 'running']);
  const rescorings = tx.selectFrom('rescorings').select(ids).where('state', '=', 'running');
  const deliveries = tx.selectFrom('webhookDeliveries').select('id').where('state', '=', 'pending');
  return {
    mailedTests: await mails.execute(),
    batches: await batches.execute(),
    rescorings: await rescorings.execute(),
    deliveries: await deliveries.execute(),
  };
}
