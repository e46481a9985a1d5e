import { type Selectable, sql } from 'kysely';
import type { Delivery } from '../../../contract/delivery.ts';
import type { Page, Paging, Sort } from '../../../contract/paging.ts';
import { seatStatuses } from '../../../domain/examinees/status.ts';
import { type DeliveryState, deliveryStates, type MailKind } from '../../../domain/invitations/kinds.ts';
import { isOneOf } from '../../platform/database/conditions.ts';
import { personOrder, readPage, sortedBy } from '../../platform/database/paging.ts';
import { withHashJoins } from '../../platform/database/planner-hints.ts';
import type { Sql, Tables } from '../../platform/database/tables.ts';

type Seat = Selectable<Tables['seats']>;

const state = sql<DeliveryState>`case
  when seats.email is null then 'noAddress'
  when latest.state is null then 'uninvited'
  when latest.state = 'pending' then 'queued'
  else latest.state
end`;

/** A message says nothing of whether its person was invited, so messages are tracked apart. */
function latestMails(tx: Sql) {
  return tx
    .selectFrom('seatMails')
    .distinctOn('seatId')
    .select(['seatId', 'kind', 'state', 'sentAt'])
    .where('isCurrent', '=', true)
    .where('kind', '<>', 'message')
    .$narrowType<{ kind: MailKind }>()
    .where('state', '<>', 'withdrawn')
    .orderBy('seatId')
    .orderBy('round', 'desc');
}

/** The test's seats that have a name or an address. A blank seat has no delivery state. */
function people(tx: Sql, testId: string) {
  return tx
    .selectFrom('seats')
    .leftJoin(latestMails(tx).where('testId', '=', testId).as('latest'), 'latest.seatId', 'seats.id')
    .where('seats.testId', '=', testId)
    .where((eb) => eb('name', 'is not', null).or('email', 'is not', null));
}

export function countByState(tx: Sql, testId: string): Promise<{ state: DeliveryState; count: number }[]> {
  const counts = people(tx, testId)
    .select((eb) => [state.as('state'), eb.fn.countAll<number>().as('count')])
    .groupBy(sql`1`);
  return withHashJoins(tx, () => counts.execute());
}

type DeliveryRow = Delivery &
  Pick<Seat, 'id' | 'number' | 'name' | 'kana' | 'typedName' | 'email' | 'status'> & { sentAt: Date | null };

const orders = {
  number: sql`number`,
  name: personOrder,
  email: sql`lower(email) collate "C"`,
  state: sql`array_position(${deliveryStates}::text[], ${state})`,
  sentAt: sql`latest.sent_at`,
  status: sql`array_position(${seatStatuses}::text[], status)`,
};

export function pageDeliveries(
  tx: Sql,
  testId: string,
  filter: Paging & Sort<keyof typeof orders> & { state?: DeliveryState },
): Promise<Page<DeliveryRow>> {
  const rows = people(tx, testId)
    .select(['seats.id', 'number', 'name', 'kana', 'typedName', 'email', 'status'])
    .select(['latest.kind', 'latest.sentAt', state.as('state')])
    .orderBy(sql`${sortedBy(filter, orders)} nulls last`)
    .orderBy('number');
  return withHashJoins(tx, () =>
    readPage(filter.state ? rows.where(state, '=', filter.state) : rows, filter),
  );
}

/** The state of each seat's latest mail. Seats that were never mailed are left out. */
export async function readDeliveries(tx: Sql, seatIds: string[]): Promise<Map<string, Delivery>> {
  const latest = latestMails(tx).where(isOneOf('seatId', seatIds));
  const rows = await tx
    .selectFrom(latest.as('latest'))
    .select(['seatId', 'kind', sql<DeliveryState>`replace(state, 'pending', 'queued')`.as('state')])
    .execute();
  return new Map(rows.map(({ seatId, ...delivery }) => [seatId, delivery]));
}

export async function listPeopleIn(tx: Sql, testId: string, wanted: DeliveryState): Promise<string[]> {
  const rows = people(tx, testId).select('seats.id').where(state, '=', wanted);
  return (await withHashJoins(tx, () => rows.execute())).map(({ id }) => id);
}

/** The next people by seat number, locked so that each row's link is that person's. */
export function lockPeopleAfter(
  tx: Sql,
  { testId, seatIds }: { testId: string; seatIds?: string[] },
  number: number,
  limit: number,
): Promise<Seat[]> {
  return tx
    .selectFrom('seats')
    .selectAll()
    .where('testId', '=', testId)
    .where('number', '>', number)
    .$if(seatIds !== undefined, (query) => query.where(isOneOf('id', seatIds ?? [])))
    .where((eb) => eb('name', 'is not', null).or('email', 'is not', null))
    .orderBy('number')
    .limit(limit)
    .forNoKeyUpdate()
    .execute();
}
