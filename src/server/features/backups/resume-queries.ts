import type { Sql } from '../../platform/database/tables.ts';

interface CustomersWork {
  id: string;
  partnerId: string;
  customerId: string;
}

interface PendingWork {
  mailedTests: { testId: string }[];
  batches: CustomersWork[];
  rescorings: CustomersWork[];
  deliveries: { id: string }[];
}

/** True for one caller only, however many processes start together. */
export async function claimRestore(tx: Sql, now: Date): Promise<boolean> {
  const claim = tx.updateTable('restores').set({ resumedAt: now }).where('resumedAt', 'is', null);
  return (await claim.executeTakeFirstOrThrow()).numUpdatedRows > 0;
}

/** Staff may have undone a deletion, or changed a retention period, since the backup. They get the time to do so again. */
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
  return {
    mailedTests: await tx
      .selectFrom('seatMails')
      .select('testId')
      .distinct()
      .where('state', '=', 'pending')
      .execute(),
    batches: await tx
      .selectFrom('reportBatches')
      .select(ids)
      .where('state', 'in', ['queued', 'running'])
      .execute(),
    rescorings: await tx.selectFrom('rescorings').select(ids).where('state', '=', 'running').execute(),
    deliveries: await tx
      .selectFrom('webhookDeliveries')
      .select('id')
      .where('state', '=', 'pending')
      .execute(),
  };
}
