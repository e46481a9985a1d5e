import { type RawBuilder, sql } from 'kysely';
import type { Audience } from '../../../contract/invitations.ts';
import { reminderGapHours } from '../../../domain/invitations/timing.ts';
import { hourMs } from '../../../domain/time/durations.ts';
import { withHashJoins } from '../../platform/database/planner-hints.ts';
import type { Sql } from '../../platform/database/tables.ts';
import { endMinute } from '../sittings/deadline-rule.ts';

export interface Recipients extends Audience {
  /** Only the people whose last minute, the test's or their own, is one of these. */
  ends?: Date[];
}

export interface Occasion extends Recipients {
  testId: string;
  sendsMail: boolean;
  now: Date;
}

/** The seats to which this mail is due, each with the number that its next mail takes. */
function dueSeats(occasion: Occasion): RawBuilder<unknown> {
  const { testId, kind, examineeIds, ends, includesUndelivered, sendsMail, now } = occasion;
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

export async function countDueSeats(tx: Sql, occasion: Occasion): Promise<number> {
  const query = sql<{ total: number }>`select count(*) as total from (${dueSeats(occasion)}) as due`;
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

/** Gives the seats that got a mail. The locks keep a person from being replaced unnoticed in the meantime. */
export async function insertDueMails(tx: Sql, occasion: Occasion): Promise<string[]> {
  const query = sql<{ seatId: string }>`
    insert into seat_mails (partner_id, customer_id, test_id, seat_id, round, kind, created_at)
    select due.*, ${occasion.kind}, ${occasion.now}
    from (${dueSeats(occasion)} order by number for no key update of seats) as due
    on conflict (seat_id, round) do nothing
    returning seat_id
  `;
  const { rows } = await withHashJoins(tx, () => query.execute(tx));
  return rows.map(({ seatId }) => seatId);
}

/** Nobody is told that they have completed a test of which a part ran out without a result. */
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
