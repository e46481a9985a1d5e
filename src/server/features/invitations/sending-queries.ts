import { type RawBuilder, type Selectable, sql } from 'kysely';
import type { Audience } from '../../../contract/invitations.ts';
import { reminderGapHours } from '../../../domain/invitations/timing.ts';
import type { MailState } from '../../../domain/mail/states.ts';
import { hourMs } from '../../../domain/time/durations.ts';
import { isOneOf } from '../../platform/database/conditions.ts';
import { withHashJoins } from '../../platform/database/planner-hints.ts';
import type { Sql, Tables } from '../../platform/database/tables.ts';
import { lockByName } from '../../platform/database/transaction.ts';
import { endMinute } from '../sittings/deadline-sql.ts';

export interface Recipients extends Audience {
  /** Only the people whose last minute, the test's or their own, is one of these. */
  ends?: Date[];
}

export interface MailingScope extends Recipients {
  testId: string;
  sendsMail: boolean;
  now: Date;
}

/** A test's mailings take turns, so that an invitation cannot lose its number to a message sent at the same time. */
export function lockMailings(tx: Sql, testId: string): Promise<void> {
  return lockByName(tx, `mails of ${testId}`);
}

/** The seats to which this mail is due, each with the number that its next mail takes. */
function dueSeats(scope: MailingScope): RawBuilder<unknown> {
  const { testId, kind, examineeIds, ends, includesUndelivered, sendsMail, now } = scope;
  // Outbox mail reached nobody, so it stops counting once there is a mail server.
  const arrived = sendsMail ? ['sent'] : ['sent', 'outbox'];
  const counted = [...arrived, 'pending', 'queued', ...(includesUndelivered ? [] : ['refused', 'failed'])];
  const gapStart = new Date(now.getTime() - reminderGapHours * hourMs);

  const isDue =
    kind === 'invitation' ? sql`was_invited is not true` : sql`has_invitation and not was_just_reminded`;
  return sql`
    select seats.partner_id, seats.customer_id, seats.test_id, seats.id, coalesce(last_round, 0) + 1 as round
    from seats
    join tests on tests.id = seats.test_id
    left join (
      select seat_id, max(round) as last_round,
        bool_or(is_current and kind = 'invitation' and state = any (${counted})) as was_invited,
        bool_or(is_current and kind = 'invitation' and state = any (${arrived})) as has_invitation,
        bool_or(
          is_current and kind = 'reminder' and state = any (${counted})
          and (coalesce(sent_at, created_at) > ${gapStart} or state in ('pending', 'queued'))
        ) as was_just_reminded
      from seat_mails
      where test_id = ${testId}
      group by seat_id
    ) as history on history.seat_id = seats.id
    where seats.test_id = ${testId} and email is not null and status <> 'finished' and ${isDue}
      and ${sql.raw(endMinute)} >= date_trunc('minute', ${now}::timestamptz)
      and ${ends ? sql`${sql.raw(endMinute)} = any (${ends}::timestamptz[])` : sql`true`}
      and ${examineeIds ? sql`seats.id in (select unnest(${examineeIds}::uuid[]))` : sql`true`}
  `;
}

export async function countDueSeats(tx: Sql, scope: MailingScope): Promise<number> {
  const query = sql<{ total: number }>`select count(*) as total from (${dueSeats(scope)}) as due`;
  const { rows } = await withHashJoins(tx, () => query.execute(tx));
  return rows[0]?.total ?? 0;
}

/** The latest personal deadline among the test's unfinished people. */
export async function findLastDeadline(tx: Sql, testId: string): Promise<Date | null> {
  const seat = await tx
    .selectFrom('seats')
    .select('personalDeadline')
    .where('testId', '=', testId)
    .where('personalDeadline', 'is not', null)
    .where('status', '<>', 'finished')
    .orderBy('personalDeadline', 'desc')
    .limit(1)
    .executeTakeFirst();
  return seat?.personalDeadline ?? null;
}

/** Returns the seats that got a mail. The seats are locked, so that nobody is replaced unnoticed in the meantime. */
export async function insertDueMails(tx: Sql, scope: MailingScope): Promise<string[]> {
  const query = sql<{ seatId: string }>`
    insert into seat_mails (partner_id, customer_id, test_id, seat_id, round, kind, created_at)
    select due.*, ${scope.kind}, ${scope.now}
    from (${dueSeats(scope)} order by number for no key update of seats) as due
    on conflict (seat_id, round) do nothing
    returning seat_id
  `;
  const { rows } = await withHashJoins(tx, () => query.execute(tx));
  return rows.map(({ seatId }) => seatId);
}

/** Records a completion mail, unless one of the person's parts timed out without a result. */
export async function insertCompletionMail(tx: Sql, seatId: string, now: Date): Promise<boolean> {
  const { rows } = await sql`
    insert into seat_mails (partner_id, customer_id, test_id, seat_id, round, kind, created_at)
    select partner_id, customer_id, test_id, id,
      (select coalesce(max(round), 0) + 1 from seat_mails where seat_id = seats.id), 'completion', ${now}
    from seats
    where id = ${seatId} and not exists (
      select from sittings
      where seat_id = seats.id and is_current and not exists (select from results where sitting_id = sittings.id)
    )
    returning id
  `.execute(tx);
  return rows.length > 0;
}

export type Addressee = Selectable<Tables['seats']>;

export type PendingMail = Pick<
  Selectable<Tables['seatMails']>,
  'id' | 'seatId' | 'kind' | 'messageId' | 'isCurrent'
>;

const pendingMails = (tx: Sql) => tx.selectFrom('seatMails').where('state', '=', 'pending');

/** Locks some of the seats that have mail pending. Only the holder of a seat's lock writes its mail. */
export async function lockAddressees(tx: Sql, testId: string, limit: number): Promise<Addressee[]> {
  const pending = await pendingMails(tx).select('seatId').where('testId', '=', testId).limit(limit).execute();
  const seatIds = pending.map(({ seatId }) => seatId);
  return tx
    .selectFrom('seats')
    .selectAll()
    .where(isOneOf('id', seatIds))
    .orderBy('number')
    .forNoKeyUpdate()
    .execute();
}

export function listPendingMails(tx: Sql, seatIds: string[]): Promise<PendingMail[]> {
  return pendingMails(tx)
    .select(['id', 'seatId', 'kind', 'messageId', 'isCurrent'])
    .where(isOneOf('seatId', seatIds))
    .orderBy('round')
    .execute();
}

export async function setSeatMailState(tx: Sql, id: string, state: MailState): Promise<void> {
  await tx.updateTable('seatMails').set({ state }).where('id', '=', id).execute();
}

/** Claims the notice once at most `noticeCount` seats are unstarted. It succeeds only once for each test and count. */
export async function claimRemainingNotice(tx: Sql, testId: string, noticeCount: number): Promise<boolean> {
  // Starts take turns from here. Two at once would each count the other as unstarted, and neither would send it.
  await sql`
    select pg_advisory_xact_lock(hashtext(${`remaining notice ${testId}`}))
    where not exists (select from remaining_notices where test_id = ${testId} and notice_count = ${noticeCount})
  `.execute(tx);
  const { rows } = await sql`
    insert into remaining_notices (test_id, notice_count)
    select ${testId}, ${noticeCount}
    where not exists (
      select from seats where test_id = ${testId} and status = 'notStarted' and erased_at is null
      offset ${noticeCount}
    )
    on conflict do nothing
    returning test_id
  `.execute(tx);
  return rows.length > 0;
}

export type RemainingNotice = Pick<Tables['remainingNotices'], 'testId' | 'noticeCount'>;

export function listHeldNotices(tx: Sql): Promise<RemainingNotice[]> {
  return tx
    .selectFrom('remainingNotices')
    .select(['testId', 'noticeCount'])
    .where('isHeld', '=', true)
    .execute();
}

/** Returns false if the notice already had that state, so that only one of two sweeps sends it. */
export async function setNoticeHeld(tx: Sql, notice: RemainingNotice, isHeld: boolean): Promise<boolean> {
  const changed = await tx
    .updateTable('remainingNotices')
    .set({ isHeld })
    .where((eb) => eb.and({ ...notice, isHeld: !isHeld }))
    .returning('testId')
    .execute();
  return changed.length > 0;
}
