import { type Selectable, sql } from 'kysely';
import { isOneOf } from '../../platform/database/conditions.ts';
import type { Sql, Tables } from '../../platform/database/tables.ts';

type Seat = Selectable<Tables['seats']>;

const idsOf = (rows: { id: string }[]): string[] => rows.map(({ id }) => id);

/** A test's seats that are not erased yet: all of them, or those among `ids`. */
export function listSeatsToErase(tx: Sql, testId: string, ids?: string[]): Promise<Seat[]> {
  return tx
    .selectFrom('seats')
    .selectAll()
    .where('testId', '=', testId)
    .where('erasedAt', 'is', null)
    .$if(ids !== undefined, (query) => query.where(isOneOf('id', ids ?? [])))
    .execute();
}

/** Waits for any rescoring step, which could otherwise store a result from answers that it read before the erasure. */
export async function awaitRescorings(tx: Sql, testId: string): Promise<void> {
  await sql`select from rescorings where test_id = ${testId} for no key update`.execute(tx);
}

/** Deletes the files that hold these seats, and all of the test's rosters, where they may appear under other seats. */
export async function deleteFilesWith(
  tx: Sql,
  test: Pick<Seat, 'partnerId' | 'testId'>,
  ids: string[],
): Promise<string[]> {
  const files = await tx
    .deleteFrom('storedFiles')
    .where('partnerId', '=', test.partnerId)
    .where(sql<boolean>`(
      seat_ids && ${ids}::uuid[] or id in (select file_id from roster_uploads where test_id = ${test.testId})
    )`)
    .returning('id')
    .execute();
  return idsOf(files);
}

/** Deletes the mail to these seats, including sample mails, which went to their address without naming a seat. */
export async function deleteMailsTo(tx: Sql, ids: string[]): Promise<void> {
  await sql`delete from mails where seat_id = any (${ids})`.execute(tx);
  await sql`
    delete from mails using seats
    where seats.id = any (${ids})
      and mails.seat_id is null
      and mails.customer_id = seats.customer_id
      and lower(mails.recipient) = lower(seats.email)
  `.execute(tx);
  await sql`delete from seat_mails where seat_id = any (${ids})`.execute(tx);
}

/** Also deletes the details of sign-ins that typed the ID in the wrong case, which hold the ID but name no seat. */
export async function deleteAuditDetailsOf(tx: Sql, testId: string, ids: string[]): Promise<void> {
  await sql`
    delete from audit_details using audit_events logged
    where logged.id = event_id
      and logged.test_id = ${testId}
      and (
        logged.seat_ids && ${ids}::uuid[]
        or lower(typed_login_id) in (select login_key from seats where id = any (${ids}))
      )
  `.execute(tx);
}

export async function deleteAuditDetailsOfTest(tx: Sql, testId: string): Promise<void> {
  const events = tx.selectFrom('auditEvents').select('id').where('testId', '=', testId);
  await tx.deleteFrom('auditDetails').where('eventId', 'in', events).execute();
  await tx.insertInto('journalEntries').values({ kind: 'testLogErased', subjectId: testId }).execute();
}

/** Blanks the sittings, which the ledger refers to. A running one is set aside, so that it is never scored. */
export async function blankSittings(tx: Sql, ids: string[]): Promise<void> {
  await sql`
    update sittings
    set answers = '{}', variants = null, seq = 0, is_current = is_current and ended_at is not null
    where seat_id = any (${ids})
  `.execute(tx);
  await sql`
    delete from results where sitting_id in (select id from sittings where seat_id = any (${ids}))
  `.execute(tx);
  await sql`delete from certificates where seat_id = any (${ids})`.execute(tx);
}

/** Blanks everything but a seat's number, its status and its times. */
export async function blankSeats(tx: Sql, ids: string[], now: Date): Promise<void> {
  await sql`
    update seats
    set erased_at = ${now}, login_id = '#' || number, link_token = default, is_from_roster = default,
      handed_out_by = default, held_since = default,
      name = default, kana = default, typed_name = default, birth_date = default, gender = default,
      email = default, language = default, verdict = default, memo1 = default, memo2 = default, fields = default,
      consented_at = default, consent_version = default, consent_covers_research = default,
      raw_scores = default, is_flagged = default, decision_id = default,
      personal_deadline = default, extra_minutes = default, questionnaire_answers = default
    where id = any (${ids})
  `.execute(tx);
}

/** Lists a seat's results: every revision of every attempt. */
export function listResultsOf(tx: Sql, seatId: string): Promise<Selectable<Tables['results']>[]> {
  return tx
    .selectFrom('results')
    .selectAll()
    .where('sittingId', 'in', tx.selectFrom('sittings').select('id').where('seatId', '=', seatId))
    .orderBy('revision')
    .execute();
}

export function listFilesWith(
  tx: Sql,
  { id, customerId }: { id: string; customerId: string },
): Promise<{ name: string; createdAt: Date }[]> {
  return tx
    .selectFrom('storedFiles')
    .select(['name', 'createdAt'])
    .where('customerId', '=', customerId)
    .where(sql<boolean>`seat_ids && ${[id]}::uuid[]`)
    .orderBy('createdAt')
    .execute();
}
