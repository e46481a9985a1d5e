import { sql } from 'kysely';
import type { EntryReason } from '../../../domain/licences/entries.ts';
import type { Sql } from '../../platform/database/tables.ts';

/** Sums a test's reserved licences by instrument code. With `reasons`, only the entries with those reasons count. */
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

/** Counts, by part, the licences that are used or will be: one for each seat's first start, and one for each retake. */
export async function countSpentLicences(tx: Sql, testId: string): Promise<Map<string, number>> {
  const { rows } = await sql<{ partId: string; spent: number }>`
    select part_id, count(*) as spent
    from (
      select part_id, lag(set_aside_for) over (partition by seat_id, part_id order by attempt) as follows
      from sittings where test_id = ${testId}
    ) as attempts
    where follows is distinct from 'reset'
    group by part_id
  `.execute(tx);
  return new Map(rows.map(({ partId, spent }) => [partId, spent]));
}
