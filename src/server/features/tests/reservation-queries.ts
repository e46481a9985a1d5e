import { sql } from 'kysely';
import type { EntryReason } from '../../../domain/licences/entries.ts';
import type { Sql } from '../../platform/database/tables.ts';

/** By instrument code: the licences that the test holds, or what entries with these reasons changed. */
export async function sumReservations(
  tx: Sql,
  testId: string,
  reasons?: EntryReason[],
): Promise<Map<string, number>> {
  const rows = await tx
    .selectFrom('licenceEntries')
    .select((eb) => ['code', eb.fn.sum<number>('quantity').as('quantity')])
    .where('testId', '=', testId)
    .where('kind', '=', 'reserve')
    .$call((query) => (reasons ? query.where('reason', 'in', reasons) : query))
    .groupBy('code')
    .execute();
  return new Map(rows.map(({ code, quantity }) => [code, quantity]));
}

/** By part: the licences that its sittings have used, and those that the running ones will use (`owesLicence`). */
export async function countSpentLicences(tx: Sql, testId: string): Promise<Map<string, number>> {
  const { rows } = await sql<{ partId: string; spent: number }>`
    select part_id, sum(licences)::integer as spent
    from (
      select part_id, least(
        count(used.id) + count(*) filter (where is_current and ended_at is null),
        1 + count(*) filter (where set_aside_for = 'retake')
      ) as licences
      from sittings left join licence_entries used on used.sitting_id = sittings.id
      where sittings.test_id = ${testId}
      group by part_id, seat_id
    ) as each_seat
    group by part_id
  `.execute(tx);
  return new Map(rows.map(({ partId, spent }) => [partId, spent]));
}

export async function lockSeatsOfTest(tx: Sql, testId: string): Promise<void> {
  await sql`select from seats where test_id = ${testId} order by number for no key update`.execute(tx);
}
