import { type Selectable, sql } from 'kysely';
import type { Role } from '../../../domain/access/abilities.ts';
import type { Restart } from '../../../domain/examinees/assistance.ts';
import { isOneOf } from '../../platform/database/conditions.ts';
import type { Sql, Tables } from '../../platform/database/tables.ts';

/** Sets a sitting aside for a reset or a retake. With null, it makes the sitting current again. */
export async function setAside(tx: Sql, id: string, setAsideFor: Restart | null): Promise<void> {
  await tx
    .updateTable('sittings')
    .set({ isCurrent: setAsideFor === null, setAsideFor })
    .where('id', '=', id)
    .execute();
}

/** Reopens a sitting and removes its expired time limit, so that only the person's deadline ends it. */
export async function reopenSitting(tx: Sql, id: string): Promise<void> {
  await tx
    .updateTable('sittings')
    .set({ endedAt: null, endReason: null, deadline: null })
    .where('id', '=', id)
    .execute();
}

export interface SeatEvent {
  id: string;
  at: Date;
  event: string;
  targetId: string | null;
  accountId: string | null;
  /** The account's name at the time of the event. */
  accountName: string | null;
  role: Role | null;
  /** The examinee's network address, never a member of staff's. */
  address: string | null;
  note: string | null;
  reason: string | null;
}

/** The events that name this seat, oldest first. Only admins and the table owner can read them. */
export function listSeatEvents(db: Sql, seatId: string): Promise<SeatEvent[]> {
  return db
    .selectFrom('auditEvents as logged')
    .leftJoin('auditDetails as details', 'details.eventId', 'logged.id')
    .leftJoin('accounts', 'accounts.id', 'logged.accountId')
    .select(['logged.id', 'logged.at', 'logged.event', 'logged.targetId', 'logged.accountId'])
    .select(sql<string | null>`name_then(logged.account_id, logged.names_version)`.as('accountName'))
    .select(['accounts.role', 'details.address', 'details.note', 'details.reason'])
    .where(sql<boolean>`logged.seat_ids && ${[seatId]}::uuid[]`)
    .orderBy('logged.position')
    .execute();
}

export function listVisibleAccounts(tx: Sql, ids: string[]): Promise<{ id: string }[]> {
  return tx.selectFrom('accounts').select('id').where(isOneOf('id', ids)).execute();
}

/** Only a free message has a subject and a body here. */
type SeatMail = Selectable<Tables['seatMails']> & { subject: string | null; body: string | null };

export function listMailsOfSeat(tx: Sql, seatId: string): Promise<SeatMail[]> {
  return tx
    .selectFrom('seatMails')
    .leftJoin('mailMessages', 'mailMessages.id', 'seatMails.messageId')
    .selectAll('seatMails')
    .select(['subject', 'body'])
    .where('seatId', '=', seatId)
    .orderBy('round')
    .execute();
}
