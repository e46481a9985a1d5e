import { sql } from 'kysely';
import { isOneOf } from '../../platform/database/conditions.ts';
import type { Sql } from '../../platform/database/tables.ts';
import { lockByName } from '../../platform/database/transaction.ts';

/** Outputs of one test take turns until the transaction ends, so two cannot both take the cap's last place. */
export async function lockOutputs(tx: Sql, testId: string): Promise<void> {
  await lockByName(tx, `outputs of ${testId}`);
}

export async function listOutputSeatIds(tx: Sql, testId: string): Promise<string[]> {
  const outputs = await tx.selectFrom('pdfOutputs').select('seatId').where('testId', '=', testId).execute();
  return outputs.map((output) => output.seatId);
}

export async function countOutputs(tx: Sql, seatIds: string[]): Promise<void> {
  await sql`
    insert into pdf_outputs (seat_id, partner_id, customer_id, test_id)
    select id, partner_id, customer_id, test_id from seats where id = any (${seatIds})
    on conflict (seat_id) do update set count = pdf_outputs.count + 1
  `.execute(tx);
}

export async function isAnyErased(tx: Sql, seatIds: string[]): Promise<boolean> {
  const erased = tx
    .selectFrom('seats')
    .select('id')
    .where(isOneOf('id', seatIds))
    .where('erasedAt', 'is not', null);
  return (await erased.limit(1).executeTakeFirst()) !== undefined;
}
