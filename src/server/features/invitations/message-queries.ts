import { type Insertable, type Selectable, sql } from 'kysely';
import type { Page, Paging, Sort } from '../../../contract/paging.ts';
import { type MessageState, messageStates } from '../../../domain/invitations/kinds.ts';
import type { MailState } from '../../../domain/mail/states.ts';
import { isOneOf } from '../../platform/database/conditions.ts';
import { nameOrder, personOrder, readPage, sortedBy } from '../../platform/database/paging.ts';
import { withHashJoins } from '../../platform/database/planner-hints.ts';
import type { Sql, Tables } from '../../platform/database/tables.ts';

type Seat = Selectable<Tables['seats']>;
export type StoredMessage = Selectable<Tables['mailMessages']>;

export function findMessage(
  tx: Sql,
  filter: { id: string } | { testId: string; digest: string },
): Promise<StoredMessage | undefined> {
  return tx
    .selectFrom('mailMessages')
    .selectAll()
    .where((eb) => eb.and(filter))
    .executeTakeFirst();
}

export function insertMessage(tx: Sql, message: Insertable<Tables['mailMessages']>): Promise<{ id: string }> {
  return tx.insertInto('mailMessages').values(message).returning('id').executeTakeFirstOrThrow();
}

const messageOrders = { createdAt: sql`created_at`, subject: nameOrder('subject') };

export function pageMessages(
  tx: Sql,
  testId: string,
  view: Paging & Sort<keyof typeof messageOrders>,
): Promise<Page<StoredMessage>> {
  const messages = tx.selectFrom('mailMessages').selectAll().where('testId', '=', testId);
  return readPage(messages.orderBy(sortedBy(view, messageOrders)).orderBy('id'), view);
}

type Named = Pick<Seat, 'id' | 'number' | 'name' | 'kana' | 'typedName'>;

export type ChosenSeat = Named & Pick<Seat, 'email' | 'verdict' | 'heldSince'>;

/** Those of `ids` that are the test's. Locked, they keep their person and address until the transaction ends. */
export function listChosenSeats(
  tx: Sql,
  testId: string,
  ids: string[],
  { isLocked }: { isLocked: boolean },
): Promise<ChosenSeat[]> {
  return tx
    .selectFrom('seats')
    .select(['id', 'number', 'name', 'kana', 'typedName', 'email', 'verdict', 'heldSince'])
    .where('testId', '=', testId)
    .where(isOneOf('id', ids))
    .orderBy('number')
    .$if(isLocked, (query) => query.forNoKeyUpdate())
    .execute();
}

/** The state of the latest mail of this message to each seat's present person and address. */
export async function readMessageStates(
  tx: Sql,
  messageId: string,
): Promise<Map<string, MailState | 'pending'>> {
  const mails = await tx
    .selectFrom('seatMails')
    .select(['seatId', 'state'])
    .where('messageId', '=', messageId)
    .where('isCurrent', '=', true)
    .orderBy('round')
    .execute();
  return new Map(mails.map(({ seatId, state }) => [seatId, state]));
}

/** The caller holds the seats' locks, so no other mail can take these numbers. */
export async function insertMessageMails(
  tx: Sql,
  messageId: string,
  seatIds: string[],
  now: Date,
): Promise<void> {
  await sql`
    insert into seat_mails (partner_id, customer_id, test_id, seat_id, round, kind, message_id, created_at)
    select partner_id, customer_id, test_id, id,
      (select coalesce(max(round), 0) + 1 from seat_mails where seat_id = seats.id), 'message', ${messageId}, ${now}
    from seats
    where id = any (${seatIds})
  `.execute(tx);
}

const waitingStates = ['pending', 'queued'] as const;

export async function listWaitingSeatIds(tx: Sql, messageId: string): Promise<string[]> {
  const mails = await tx
    .selectFrom('seatMails')
    .select('seatId')
    .where('messageId', '=', messageId)
    .where('state', 'in', waitingStates)
    .execute();
  return mails.map(({ seatId }) => seatId);
}

export async function withdrawMessageMails(tx: Sql, messageId: string, seatIds: string[]): Promise<number> {
  const { numUpdatedRows } = await tx
    .updateTable('seatMails')
    .set({ state: 'withdrawn' })
    .where('messageId', '=', messageId)
    .where(isOneOf('seatId', seatIds))
    .where('state', 'in', waitingStates)
    .executeTakeFirstOrThrow();
  return Number(numUpdatedRows);
}

const state = sql<MessageState>`replace(latest.state, 'pending', 'queued')`;

/** Each recipient's latest mail of each message. Mail to a seat's earlier holder is not shown as this person's. */
function recipients(tx: Sql, testId: string, messageIds: string[]) {
  const latest = tx
    .selectFrom('seatMails')
    .distinctOn(['messageId', 'seatId'])
    .select(['messageId', 'seatId', 'state', 'isCurrent', 'createdAt', 'sentAt'])
    .where(isOneOf('messageId', messageIds))
    .orderBy('messageId')
    .orderBy('seatId')
    .orderBy('round', 'desc');
  return tx
    .selectFrom(latest.as('latest'))
    .innerJoin('seats', 'seats.id', 'latest.seatId')
    .where('seats.testId', '=', testId)
    .where(
      sql<boolean>`(latest.is_current or seats.held_since is null or latest.created_at >= seats.held_since)`,
    );
}

export function countRecipientsByState(
  tx: Sql,
  testId: string,
  messageIds: string[],
): Promise<{ messageId: string | null; state: MessageState; count: number }[]> {
  const counts = recipients(tx, testId, messageIds)
    .select((eb) => ['latest.messageId', state.as('state'), eb.fn.countAll<number>().as('count')])
    .groupBy(sql`1, 2`);
  return withHashJoins(tx, () => counts.execute());
}

type Recipient = Named &
  Pick<Seat, 'email'> & {
    state: MessageState;
    sentAt: Date | null;
  };

const currentEmail = sql<string | null>`case when latest.is_current then email end`;

const recipientOrders = {
  number: sql`number`,
  name: personOrder,
  email: sql`lower(${currentEmail}) collate "C"`,
  state: sql`array_position(${messageStates}::text[], ${state})`,
  sentAt: sql`latest.sent_at`,
};

export function pageRecipients(
  tx: Sql,
  { id, testId }: StoredMessage,
  filter: Paging & Sort<keyof typeof recipientOrders> & { state?: MessageState },
): Promise<Page<Recipient>> {
  const rows = recipients(tx, testId, [id])
    .select(['seats.id', 'number', 'name', 'kana', 'typedName', 'latest.sentAt', state.as('state')])
    .select(currentEmail.as('email'))
    .orderBy(sql`${sortedBy(filter, recipientOrders)} nulls last`)
    .orderBy('number');
  return withHashJoins(tx, () =>
    readPage(filter.state ? rows.where(state, '=', filter.state) : rows, filter),
  );
}
