import { type Selectable, sql } from 'kysely';
import type { WaitingMail } from '../../../domain/invitations/timing.ts';
import type { Lane, MailFailure } from '../../../domain/mail/states.ts';
import type { Sql, Tables } from '../../platform/database/tables.ts';

/** One less than the urgent lane's senders, so that a tenant whose mail hangs the server cannot occupy them all. */
const urgentClaimsPerTenant = 2;

function queuedMails(db: Sql, lane: Lane) {
  return db
    .selectFrom('mails')
    .where(sql<boolean>`state = 'queued' and (priority = 'urgent') = ${lane === 'urgent'}`);
}

/** The tenants whose mail must wait. A hold does not stop urgent mail, which would be worthless once it ended. */
function waitingTenants(db: Sql, lane: Lane, now: Date) {
  if (lane === 'ordinary') return db.selectFrom('mailHolds').select('tenantId').where('heldUntil', '>', now);
  return queuedMails(db, lane)
    .select('tenantId')
    .where('claimedUntil', '>', now)
    .groupBy('tenantId')
    .having((eb) => eb.fn.countAll(), '>=', urgentClaimsPerTenant);
}

/** Selects the first due mail in the order of the index `mails_queued`: by tenant, with retries and bulk mail last. */
function dueMails(db: Sql, lane: Lane, now: Date) {
  return queuedMails(db, lane)
    .selectAll()
    .where('nextAttemptAt', '<=', now)
    .where('claimedUntil', '<=', now)
    .where('tenantId', 'not in', waitingTenants(db, lane, now))
    .orderBy(sql`priority = 'urgent', tenant_id, attempts, priority = 'bulk', created_at`)
    .limit(1);
}

export async function hasDueMail(db: Sql, lane: Lane, now: Date): Promise<boolean> {
  return (await dueMails(db, lane, now).executeTakeFirst()) !== undefined;
}

/** Claims the first due mail of the next tenant in rotation. The lane's lock keeps two senders from claiming one mail. */
export async function claimNextMail(
  tx: Sql,
  lane: Lane,
  now: Date,
  claimedUntil: Date,
): Promise<Selectable<Tables['mails']> | undefined> {
  const { lastTenantId } = await tx
    .selectFrom('mailPace')
    .select('lastTenantId')
    .where('lane', '=', lane)
    .forUpdate()
    .executeTakeFirstOrThrow();
  const due = dueMails(tx, lane, now);
  const mail =
    (await due.where('tenantId', '>', lastTenantId).executeTakeFirst()) ?? (await due.executeTakeFirst());
  if (!mail) return undefined;

  await tx.updateTable('mailPace').set({ lastTenantId: mail.tenantId }).where('lane', '=', lane).execute();
  await tx.updateTable('mails').set({ claimedUntil }).where('id', '=', mail.id).execute();
  return mail;
}

/** Reserves the earliest time, from now, that is a full gap after every time reserved so far. */
export async function reserveSendTime(db: Sql, lane: Lane, now: Date, gapMs: number): Promise<Date> {
  const { lastTurn } = await db
    .updateTable('mailPace')
    .set({ lastTurn: sql`greatest(${now}, last_turn + ${gapMs} * interval '1 millisecond')` })
    .where('lane', '=', lane)
    .returning('lastTurn')
    .executeTakeFirstOrThrow();
  return lastTurn;
}

/** Marks a mail as being sent. False if it is no longer queued, or another attempt, even a crashed one, marked it. */
export async function claimSending(db: Sql, id: string): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('mails')
    .set({ isSending: true })
    .where('id', '=', id)
    .where('state', '=', 'queued')
    .where('isSending', '=', false)
    .executeTakeFirst();
  return numUpdatedRows > 0;
}

/** Records a failure, and returns how many the tenant has had in a row. */
export async function countFailure(
  tx: Sql,
  latest: { tenantId: string; failure: MailFailure; cause: string; failedAt: Date },
): Promise<number> {
  const { failures } = await tx
    .insertInto('mailHolds')
    .values({ ...latest, failures: 1, heldUntil: latest.failedAt })
    .onConflict((conflict) =>
      conflict.column('tenantId').doUpdateSet({ ...latest, failures: sql`mail_holds.failures + 1` }),
    )
    .returning('failures')
    .executeTakeFirstOrThrow();
  return failures;
}

export async function holdTenant(tx: Sql, tenantId: string, heldUntil: Date): Promise<void> {
  await tx.updateTable('mailHolds').set({ heldUntil }).where('tenantId', '=', tenantId).execute();
}

/** Lifts a tenant's hold and forgets its failures. False if it had none. */
export async function releaseTenant(db: Sql, tenantId: string): Promise<boolean> {
  const { numDeletedRows } = await db
    .deleteFrom('mailHolds')
    .where('tenantId', '=', tenantId)
    .executeTakeFirst();
  return numDeletedRows > 0;
}

/** Lifts every hold and makes all queued mail due, except mail that was deferred because of its recipient. */
export async function releaseAll(db: Sql, now: Date): Promise<void> {
  await db.deleteFrom('mailHolds').execute();
  await db
    .updateTable('mails')
    .set({ nextAttemptAt: now })
    .where('state', '=', 'queued')
    .where('nextAttemptAt', '>', now)
    .where('failure', '<>', 'recipient')
    .execute();
}

/** Once a tenant has no mail waiting, its old failures say nothing about its next mail. */
export async function deleteIdleHolds(db: Sql): Promise<void> {
  const waiting = db.selectFrom('mails').select('tenantId').where('state', '=', 'queued');
  await db.deleteFrom('mailHolds').where('tenantId', 'not in', waiting).execute();
}

export interface Delay {
  failure: MailFailure;
  retryAt: Date;
}

/** The failure of a tenant's queued mail that is tried next. A failure of the server comes before one of an address. */
export function findTenantDelay(db: Sql, tenantId: string): Promise<Delay | undefined> {
  const heldUntil = db.selectFrom('mailHolds').select('heldUntil').where('tenantId', '=', tenantId);
  return queuedMails(db, 'ordinary')
    .select(['failure', sql<Date>`greatest(next_attempt_at, ${heldUntil})`.as('retryAt')])
    .where('tenantId', '=', tenantId)
    .where('attempts', '>', 0)
    .where('failure', 'is not', null)
    .$narrowType<{ failure: MailFailure }>()
    .orderBy(sql`failure = 'recipient', next_attempt_at`)
    .limit(1)
    .executeTakeFirst();
}

/** The facts that decide whether a mail to an examinee is still due. Undefined for any other mail. */
export function findWaitingMail(db: Sql, id: string): Promise<WaitingMail | undefined> {
  return db
    .selectFrom('seatMails')
    .innerJoin('seats', 'seats.id', 'seatMails.seatId')
    .innerJoin('tests', 'tests.id', 'seatMails.testId')
    .innerJoin('customers', 'customers.id', 'seatMails.customerId')
    .select(['seatMails.kind', 'seats.status', 'seats.personalDeadline'])
    .select(sql<boolean>`seat_mails.is_current and seat_mails.state <> 'withdrawn'`.as('isCurrent'))
    .select(['tests.startsAt', 'tests.endsAt', 'tests.closedOutAt', 'tests.isVisible'])
    .select('customers.isVisible as isCustomerVisible')
    .where('seatMails.id', '=', id)
    .executeTakeFirst();
}
