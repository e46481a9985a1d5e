import { sql } from 'kysely';
import type { Sql } from '../../platform/database/tables.ts';
import { lockByName } from '../../platform/database/transaction.ts';

function previews(tx: Sql) {
  return tx.selectFrom('tests').select('id').where('isPreview', '=', true);
}

/** Locks the key, so that a double click takes turns, and returns the id of the preview that has it, if any. */
export async function lockPreview(tx: Sql, key: string): Promise<string[]> {
  await lockByName(tx, `preview ${key}`);
  const rows = await previews(tx).where('key', '=', key).execute();
  return rows.map((row) => row.id);
}

export async function listEndedPreviews(tx: Sql, now: Date): Promise<string[]> {
  const rows = await previews(tx).where('endsAt', '<', now).execute();
  return rows.map((row) => row.id);
}

/** Copies a test as a preview and returns its one seat's id. Whole rows are copied, so new settings need no code. */
export async function copyAsPreview(
  tx: Sql,
  testId: string,
  { key, startsAt, endsAt }: { key: string; startsAt: Date; endsAt: Date },
): Promise<string> {
  const open = { starts_at: startsAt, ends_at: endsAt, is_visible: true, closed_out_at: null };
  const changes = { ...open, key, is_preview: true };
  // The copy drops the remaining-seats notice, which would otherwise be mailed when its one seat starts.
  const copy = sql`jsonb_build_object('id', gen_random_uuid(), 'options', options - 'remainingNoticeCount') || ${JSON.stringify(changes)}::jsonb`;
  await sql`
    insert into tests
    select copied.* from tests, jsonb_populate_record(tests, ${copy}) copied
    where tests.id = ${testId}
  `.execute(tx);

  await sql`
    insert into parts
    select copied.*
    from parts, tests preview, jsonb_populate_record(
      parts, jsonb_build_object('id', gen_random_uuid(), 'test_id', preview.id, 'is_preview', true)
    ) copied
    where parts.test_id = ${testId} and preview.key = ${key}
  `.execute(tx);

  const { id, ...tenant } = await previews(tx)
    .select(['partnerId', 'customerId'])
    .where('key', '=', key)
    .executeTakeFirstOrThrow();
  const seat = await tx
    .insertInto('seats')
    .values({
      ...tenant,
      testId: id,
      number: 1,
      loginId: 'PREVIEW',
      birthDate: '2000-01-01',
      isPreview: true,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  return seat.id;
}

/** Hides a part's scoring key. The norm and the weights are removed too, since they were fitted to the real key. */
export async function hideKey(tx: Sql, partId: string): Promise<void> {
  await tx
    .updateTable('parts')
    .set({ hidesKey: true, normId: null, weights: null })
    .where('id', '=', partId)
    .execute();
}

export async function deletePreviews(tx: Sql, testIds: string[]): Promise<void> {
  if (testIds.length === 0) return;
  // Seats are locked first, as the examinee's calls do.
  await tx.selectFrom('seats').select('id').where('testId', 'in', testIds).forUpdate().execute();
  const sittings = tx.selectFrom('sittings').select('id').where('testId', 'in', testIds);
  await tx.deleteFrom('results').where('sittingId', 'in', sittings).execute();
  for (const table of ['sittings', 'seats', 'parts'] as const) {
    await tx.deleteFrom(table).where('testId', 'in', testIds).execute();
  }
  await tx.deleteFrom('tests').where('id', 'in', testIds).execute();
}
