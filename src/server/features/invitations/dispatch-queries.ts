import { type Selectable, sql } from 'kysely';
import type { MailKind } from '../../../domain/invitations/kinds.ts';
import type { MailState } from '../../../domain/mail/states.ts';
import { isOneOf } from '../../platform/database/conditions.ts';
import type { Sql, Tables } from '../../platform/database/tables.ts';

export type Addressee = Selectable<Tables['seats']>;

export interface PendingMail {
  id: string;
  seatId: string;
  kind: MailKind;
  isCurrent: boolean;
}

const pendingMails = (tx: Sql) => tx.selectFrom('seatMails').where('state', '=', 'pending');

/** Some of the seats that have mail pending. Whoever holds their locks may write it. */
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
    .select(['id', 'seatId', 'kind', 'isCurrent'])
    .where(isOneOf('seatId', seatIds))
    .execute();
}

export async function setSeatMailState(tx: Sql, id: string, state: MailState): Promise<void> {
  await tx.updateTable('seatMails').set({ state }).where('id', '=', id).execute();
}

/** True once for a test and a number: when no more than that many seats are left unstarted. */
export async function claimRemainingNotice(tx: Sql, testId: string, noticeCount: number): Promise<boolean> {
  // Starts take turns from here. Two at once would each count the other as unstarted, and neither would tell.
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

export interface RemainingNotice {
  testId: string;
  noticeCount: number;
}

export function listHeldNotices(tx: Sql): Promise<RemainingNotice[]> {
  return tx
    .selectFrom('remainingNotices')
    .select(['testId', 'noticeCount'])
    .where('isHeld', '=', true)
    .execute();
}

/** False if it was so already, so that of two sweeps only one sends the notice. */
export async function setNoticeHeld(tx: Sql, notice: RemainingNotice, isHeld: boolean): Promise<boolean> {
  const changed = await tx
    .updateTable('remainingNotices')
    .set({ isHeld })
    .where((eb) => eb.and({ ...notice, isHeld: !isHeld }))
    .returning('testId')
    .execute();
  return changed.length > 0;
}
