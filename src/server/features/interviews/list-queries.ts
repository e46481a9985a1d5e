import { type Selectable, sql } from 'kysely';
import type { interviewCalls } from '../../../contract/interviews.ts';
import type { Page } from '../../../contract/paging.ts';
import type { TestIds } from '../../../domain/access/tenants.ts';
import { personOrder, readPage, sortedBy } from '../../platform/database/paging.ts';
import type { Sql, Tables } from '../../platform/database/tables.ts';
import type { Query } from '../../platform/http/route.ts';

type Seat = Selectable<Tables['seats']>;
export type Interview = Selectable<Tables['interviews']>;

export interface Progress {
  total: number;
  ratedCount: number;
}

const progressColumns = [
  sql<number>`count(*)`.as('total'),
  sql<number>`count(rated_at)`.as('ratedCount'),
] as const;

/** Today in Tokyo by the database's clock, which is the one that an interviewer's reach follows. */
export async function readToday(tx: Sql): Promise<string> {
  const { today } = await tx.selectNoFrom(sql<string>`tokyo_today()`.as('today')).executeTakeFirstOrThrow();
  return today;
}

export function listDays(tx: Sql, customerId: string): Promise<(Progress & { date: string })[]> {
  return tx
    .selectFrom('interviews')
    .select(['date', ...progressColumns])
    .where('customerId', '=', customerId)
    .groupBy('date')
    .orderBy('date')
    .execute();
}

export function listInterviewersOn(
  tx: Sql,
  customerId: string,
  date: string,
): Promise<(Progress & { accountId: string; name: string | null })[]> {
  return tx
    .selectFrom('interviews')
    .leftJoin('accounts', 'accounts.id', 'interviews.accountId')
    .select(['accountId', 'accounts.name', ...progressColumns])
    .where('interviews.customerId', '=', customerId)
    .where('date', '=', date)
    .groupBy(['accountId', 'accounts.name', 'accounts.position'])
    .orderBy('accounts.position')
    .orderBy('accountId')
    .execute();
}

type Filter = Query<typeof interviewCalls.listInterviews>;

/** Each lookup goes through an index, whatever the planner believes of the policies. */
const seatNumber = sql`(select number from seats where seats.id = interviews.seat_id)`;

export function pageInterviews(
  tx: Sql,
  customerId: string,
  { date, accountId, state, search, sort, order, ...paging }: Filter,
): Promise<Page<Interview & { interviewerName: string | null; overall: number | null }>> {
  const word = sql`(select search_key(${search}))`;
  const isFound = sql<boolean>`(
    select strpos(name_keys, ${word}) > 0 or strpos(login_key, ${word}) > 0 from seats where seats.id = interviews.seat_id
  )`;
  const overall = sql<
    number | null
  >`(select overall from interview_ratings where interview_id = interviews.id)`;
  const sortKeys = {
    interviewer: sql`accounts.position`,
    name: sql`(select ${personOrder} from seats where seats.id = interviews.seat_id)`,
    time: sql`interviews.time`,
    rating: sql`coalesce(${overall}, case when rated_at is null then -1 else 0 end)`,
  };
  const interviews = tx
    .selectFrom('interviews')
    .leftJoin('accounts', 'accounts.id', 'interviews.accountId')
    .selectAll('interviews')
    .select(['accounts.name as interviewerName', overall.as('overall')])
    .where('interviews.customerId', '=', customerId)
    .$if(date !== undefined, (query) => query.where('date', '=', date ?? ''))
    .$if(accountId !== undefined, (query) => query.where('accountId', '=', accountId ?? ''))
    .$if(state !== undefined, (query) => query.where('ratedAt', state === 'rated' ? 'is not' : 'is', null))
    .$if(search !== '', (query) => query.where(isFound))
    .orderBy('date')
    .orderBy(sortedBy({ sort, order }, sortKeys))
    .orderBy('accounts.position')
    .orderBy('accountId')
    .orderBy('time')
    .orderBy(seatNumber)
    .orderBy('interviews.id');
  return readPage(interviews, paging);
}

/** The caller's days from the first that is still open. */
export function listOwnDays(
  tx: Sql,
  accountId: string,
  firstDay: string,
): Promise<(Progress & { date: string })[]> {
  return tx
    .selectFrom('interviews')
    .select(['date', ...progressColumns])
    .where('accountId', '=', accountId)
    .where('endedAt', 'is', null)
    .where('date', '>=', firstDay)
    .groupBy('date')
    .orderBy('date')
    .execute();
}

/** The caller's own interviews that are within reach today. */
function openInterviews(tx: Sql) {
  return tx.selectFrom(sql<Interview>`open_interviews()`.as('interviews')).selectAll('interviews');
}

export function pageOpenInterviews(
  tx: Sql,
  date: string,
  paging: Pick<Filter, 'page' | 'pageSize'>,
): Promise<Page<Interview>> {
  const interviews = openInterviews(tx)
    .where('interviews.date', '=', date)
    .orderBy('interviews.time')
    .orderBy(seatNumber)
    .orderBy('interviews.id');
  return readPage(interviews, paging);
}

export function findOpenInterview(tx: Sql, id: string): Promise<Interview | undefined> {
  return openInterviews(tx).where('interviews.id', '=', id).executeTakeFirst();
}

type MentionedSeat = TestIds &
  Pick<Seat, 'id' | 'number' | 'loginId' | 'email' | 'name' | 'kana' | 'typedName' | 'heldSince'> & {
    testName: string;
  };

/** A customer's people who have one of these IDs, addresses or names, each given as it is compared. */
export function listMentionedSeats(
  tx: Sql,
  customerId: string,
  { loginIds, emails, names }: Record<'loginIds' | 'emails' | 'names', string[]>,
): Promise<MentionedSeat[]> {
  // `name_keys` holds the roster's name first, and the name that the examinee typed third.
  const nameKey = sql`split_part(name_keys, ' ', case when seats.name is null then 3 else 1 end)`;
  return tx
    .selectFrom('seats')
    .select(['id', 'partnerId', 'customerId', 'testId', 'number', 'loginId', 'email'])
    .select(['name', 'kana', 'typedName', 'heldSince'])
    .select(sql<string>`(select name from tests where tests.id = seats.test_id)`.as('testName'))
    .where(sql<boolean>`test_id = any (array(select id from tests where customer_id = ${customerId}))`)
    .where('erasedAt', 'is', null)
    .where(
      sql<boolean>`(login_key = any (${loginIds}) or lower(email) = any (${emails}) or ${nameKey} = any (${names}))`,
    )
    .execute();
}
