import { sql } from 'kysely';
import type { TestIds } from '../../../domain/access/tenants.ts';
import type { Sql } from '../../platform/database/tables.ts';

export async function lockSeatsOfTest(tx: Sql, testId: string): Promise<void> {
  await sql`select from seats where test_id = ${testId} order by number for no key update`.execute(tx);
}

/** Marks one test as purged, and holds it against an undo until the transaction ends. */
export async function claimTestToPurge(tx: Sql, cutOff: Date, now: Date): Promise<TestIds | undefined> {
  const due = tx
    .selectFrom('tests')
    .select('id')
    .where('deletedAt', '<=', cutOff)
    .where('purgedAt', 'is', null)
    .limit(1)
    .forNoKeyUpdate()
    .skipLocked();
  return tx
    .updateTable('tests')
    .set({ purgedAt: now })
    .where('id', '=', due)
    .returning(['partnerId', 'customerId', 'id as testId'])
    .executeTakeFirst();
}

/** Deletes a test's batches and unused seats. Sittings and their seats stay, because the ledger refers to them. */
export async function deleteUnreferencedRows(tx: Sql, testId: string): Promise<void> {
  await tx.deleteFrom('reportBatches').where('testId', '=', testId).execute();
  await sql`
    delete from seats where test_id = ${testId} and not exists (select from sittings where seat_id = seats.id)
  `.execute(tx);
}
