import { type Insertable, type Selectable, sql } from 'kysely';
import type { Sql, Tables } from '../../platform/database/tables.ts';
import { endMinute } from './deadline-rule.ts';

type Seat = Selectable<Tables['seats']>;

export type SignedInSeat = Seat & {
  replacedAt: Date | null;
  startsAt: Date;
  /** The test's end, or this person's own deadline. */
  endsAt: Date;
  closedOutAt: Date | null;
  /** The test's options. */
  options: Tables['tests']['options'];
};

function lockedSeats(tx: Sql, testId: string) {
  return tx.selectFrom('seats').selectAll().where('testId', '=', testId).forNoKeyUpdate();
}

export function lockSeatByLink(tx: Sql, testId: string, linkToken: string): Promise<Seat | undefined> {
  return lockedSeats(tx, testId).where('linkToken', '=', linkToken).executeTakeFirst();
}

export function lockSeatByLoginId(tx: Sql, testId: string, loginId: string): Promise<Seat | undefined> {
  return lockedSeats(tx, testId)
    .where('loginId', '=', loginId)
    .where('erasedAt', 'is', null)
    .executeTakeFirst();
}

/** With `lock`, one examinee's calls take turns, so a repeated start or finish sees the first one's work. */
export function findSignedInSeat(
  tx: Sql,
  { tokenHash, now, lock }: { tokenHash: Buffer; now: Date; lock: boolean },
): Promise<SignedInSeat | undefined> {
  return tx
    .selectFrom('examSessions')
    .innerJoin('seats', 'seats.id', 'examSessions.seatId')
    .innerJoin('tests', 'tests.id', 'seats.testId')
    .selectAll('seats')
    .select(['tests.closedOutAt', 'tests.options'])
    .select(['examSessions.replacedAt', 'tests.startsAt', sql.raw<Date>(endMinute).as('endsAt')])
    .where('examSessions.tokenHash', '=', tokenHash)
    .where('examSessions.expiresAt', '>', now)
    .where('tests.isVisible', '=', true)
    .where('seats.erasedAt', 'is', null)
    .$if(lock, (query) => query.forNoKeyUpdate('seats'))
    .executeTakeFirst();
}

/** A seat has one live sign-in. The caller holds the seat's lock. */
export async function replaceSession(tx: Sql, session: Insertable<Tables['examSessions']>): Promise<void> {
  const { tokenHash, seatId, createdAt, expiresAt } = session;
  // One round trip. Reading from `replaced` makes the update run before the insert meets the unique index.
  await sql`
    with replaced as (
      update exam_sessions set replaced_at = ${createdAt} where seat_id = ${seatId} and replaced_at is null
      returning seat_id
    )
    insert into exam_sessions (token_hash, seat_id, created_at, expires_at)
    select ${tokenHash}, ${seatId}, ${createdAt}, ${expiresAt} from (select count(*) from replaced) as done
  `.execute(tx);
}

export async function deleteSession(tx: Sql, tokenHash: Buffer): Promise<void> {
  await tx.deleteFrom('examSessions').where('tokenHash', '=', tokenHash).execute();
}

export async function deleteExpiredSessions(db: Sql, now: Date): Promise<void> {
  await db.deleteFrom('examSessions').where('expiresAt', '<=', now).execute();
}
