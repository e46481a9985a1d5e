import { sql, type Updateable } from 'kysely';
import type { Score } from '../../../domain/scoring/score-sitting.ts';
import type { Sql, Tables } from '../../platform/database/tables.ts';

export type Rescoring = Tables['rescorings'];

/** A part has one rescoring row. A new request takes it over, which ends the earlier request's job. */
export async function replaceRescoring(tx: Sql, rescoring: Rescoring): Promise<void> {
  await tx
    .insertInto('rescorings')
    .values(rescoring)
    .onConflict((conflict) => conflict.column('partId').doUpdateSet(rescoring))
    .execute();
}

export function listRescorings(tx: Sql, testId: string): Promise<Rescoring[]> {
  return tx.selectFrom('rescorings').selectAll().where('testId', '=', testId).execute();
}

export function lockRunningRescoring(tx: Sql, id: string): Promise<Rescoring | undefined> {
  const running = tx.selectFrom('rescorings').selectAll().where('id', '=', id).where('state', '=', 'running');
  return running.forUpdate().executeTakeFirst();
}

export async function updateRescoring(tx: Sql, id: string, changes: Updateable<Rescoring>): Promise<void> {
  await tx.updateTable('rescorings').set(changes).where('id', '=', id).execute();
}

/**
 * A finish locks its seat and then reads its part's norm. So once this returns, everyone in the range has either
 * stored a result that the next statement sees, or will read the new norm. An erasure waits likewise.
 */
export async function lockSeatsToRescore(
  tx: Sql,
  { testId, first, last }: { testId: string; first: number; last: number },
): Promise<void> {
  await sql`
    select from seats
    where test_id = ${testId} and number between ${first} and ${last}
    order by number
    for share
  `.execute(tx);
}

export async function appendResults(
  tx: Sql,
  { partnerId, customerId, testId }: Rescoring,
  { normId, createdAt }: { normId: string | null; createdAt: Date },
  results: (Score & { sittingId: string; revision: number })[],
): Promise<void> {
  await sql`
    insert into results (
      partner_id, customer_id, test_id, norm_id, created_at,
      sitting_id, revision, raw, scores, consistency, ranking, flags
    )
    select ${partnerId}::uuid, ${customerId}::uuid, ${testId}::uuid, ${normId}::uuid, ${createdAt}::timestamptz, given.*
    from json_to_recordset(${JSON.stringify(results)}::json) as given (
      "sittingId" uuid, revision integer, raw json, scores float8[], consistency float8, ranking text[], flags text[]
    )
  `.execute(tx);
}
