import { type Selectable, sql } from 'kysely';
import type { TestIds } from '../../../domain/access/tenants.ts';
import type { Meeting } from '../../../domain/interviews/share-out.ts';
import { isOneOf } from '../../platform/database/conditions.ts';
import type { Sql, Tables } from '../../platform/database/tables.ts';
import { lockByName, passesConstraint } from '../../platform/database/transaction.ts';

/** Makes the changes to a customer's interviewers, interviews and scales take turns. It comes before any lock on an account or a seat. */
export function lockSchedule(tx: Sql, customerId: string): Promise<void> {
  return lockByName(tx, `interviews of ${customerId}`);
}

export type HeldSeat = TestIds & { id: string; heldSince: Date | null };

/** Locks a customer's seats against erasure and a change of hands. Erased seats are left out. */
export function lockCustomerSeats(tx: Sql, customerId: string, ids: string[]): Promise<HeldSeat[]> {
  return tx
    .selectFrom('seats')
    .select(['id', 'partnerId', 'customerId', 'testId', 'heldSince'])
    .where('customerId', '=', customerId)
    .where(isOneOf('id', ids))
    .where('erasedAt', 'is', null)
    .orderBy('testId')
    .orderBy('number')
    .forShare()
    .execute();
}

export interface Appointment extends Meeting {
  date: string;
  time: string | null;
}

function asRows(appointments: Appointment[]) {
  return sql`json_to_recordset(${JSON.stringify(appointments)}::json)
    as given ("seatId" uuid, "accountId" uuid, date date, time text)`;
}

/** How many of these are live interviews already. */
export async function countExisting(tx: Sql, appointments: Appointment[]): Promise<number> {
  const { rows } = await sql<{ count: number }>`
    select count(*) from ${asRows(appointments)}
    where (
      select ended_at is null from interviews
      where (seat_id, account_id, date) = (given."seatId", given."accountId", given.date)
    )
  `.execute(tx);
  return rows[0]?.count ?? 0;
}

/** Adds interviews, of which no two may be alike. One that exists takes the time, and is live again if it had ended. */
export async function upsertInterviews(tx: Sql, appointments: Appointment[]): Promise<void> {
  await sql`
    insert into interviews (partner_id, customer_id, test_id, seat_id, account_id, date, time)
    select seat.partner_id, seat.customer_id, seat.test_id, seat.id, given."accountId", given.date, given.time
    from ${asRows(appointments)}
    cross join lateral (select * from seats where seats.id = given."seatId" offset 0) seat
    order by seat.id, given."accountId", given.date
    on conflict (seat_id, account_id, date)
    do update set time = coalesce(excluded.time, interviews.time), ended_at = null
  `.execute(tx);
}

export function listMeetingsOn(tx: Sql, customerId: string, date: string): Promise<Meeting[]> {
  return tx
    .selectFrom('interviews')
    .select(['seatId', 'accountId'])
    .where((eb) => eb.and({ customerId, date }))
    .where('endedAt', 'is', null)
    .execute();
}

/** These people's interviews that are still to be held. */
export function listComingInterviews(tx: Sql, seatIds: string[], today: string): Promise<Appointment[]> {
  return tx
    .selectFrom('interviews')
    .select(['seatId', 'accountId', 'date', 'time'])
    .where(isOneOf('seatId', seatIds))
    .where('date', '>=', today)
    .where('ratedAt', 'is', null)
    .orderBy('date')
    .execute();
}

export function listInterviewsById(
  tx: Sql,
  customerId: string,
  ids: string[],
  { lock = false } = {},
): Promise<Selectable<Tables['interviews']>[]> {
  return tx
    .selectFrom('interviews')
    .selectAll()
    .where('customerId', '=', customerId)
    .where(isOneOf('id', ids))
    .orderBy('id')
    .$if(lock, (query) => query.forUpdate())
    .execute();
}

export async function deleteInterviews(tx: Sql, ids: string[]): Promise<void> {
  await tx.deleteFrom('interviews').where(isOneOf('id', ids)).execute();
}

/** Takes interviews from their interviewers. One that has been rated stays, for its rating's sake. */
export async function endInterviews(tx: Sql, ids: string[], now: Date): Promise<void> {
  await tx.deleteFrom('interviews').where(isOneOf('id', ids)).where('ratedAt', 'is', null).execute();
  await tx
    .updateTable('interviews')
    .set({ endedAt: now })
    .where(isOneOf('id', ids))
    .where('endedAt', 'is', null)
    .execute();
}

/** False, and nothing is changed, if an interviewer would meet someone twice on the new day. */
export function reschedule(
  tx: Sql,
  ids: string[],
  changes: { date?: string; time?: string | null },
): Promise<boolean> {
  return passesConstraint(tx, 'interviews_seat_id_account_id_date_key', () =>
    tx.updateTable('interviews').set(changes).where(isOneOf('id', ids)).execute(),
  );
}
