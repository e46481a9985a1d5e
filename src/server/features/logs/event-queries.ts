import { type Expression, type RawBuilder, type SqlBool, sql } from 'kysely';
import type { DateParts, DateRange } from '../../../contract/date-filters.ts';
import type { AuditEvent } from '../../../contract/logs.ts';
import type { Page, Paging, TimeOrder } from '../../../contract/paging.ts';
import { type EventKind, eventsOfKind } from '../../../domain/logs/audit-events.ts';
import { contains } from '../../platform/database/conditions.ts';
import { readPage } from '../../platform/database/paging.ts';
import type { Sql } from '../../platform/database/tables.ts';

const always = sql<boolean>`true`;

const midnight = (date: string): string => `${date}T00:00:00+09:00`;

function within({ from, to }: DateRange): Expression<SqlBool> {
  const afterStart = from ? sql`logged.at >= ${midnight(from)}::timestamptz` : always;
  const beforeEnd = to ? sql`logged.at < ${midnight(to)}::timestamptz + interval '24 hours'` : always;
  return sql<boolean>`(${afterStart} and ${beforeEnd})`;
}

/** Matches events of a partner or customer that has ever had the word in its name. Each name is read only once. */
function ofCompany(word: string): Expression<SqlBool> {
  if (word === '') return always;
  const companies = sql`select subject_id from name_history where login_id is null and ${contains(word, 'name')}`;
  return sql<boolean>`(logged.partner_id in (${companies}) or logged.customer_id in (${companies}))`;
}

/** Matches an account by its name or login ID at the time, so a successor's name finds none of the earlier events. */
function wasNamed(column: string, word: string): Expression<SqlBool> {
  const account = sql.ref(column);
  const matches = contains(word, 'nameHistory.loginId', 'nameHistory.name');
  // Looking the name up costs a query for each event, so an account whose every name matches is spared it.
  return sql<boolean>`case
    when ${account} in (select subject_id from name_history group by subject_id having bool_and(${matches})) then true
    when ${account} in (select subject_id from name_history where ${matches})
      then (${account}, (names_then(${account}, logged.names_version)).version)
        in (select subject_id, version from name_history where ${matches})
    else false
  end`;
}

interface EventFilter extends Paging, TimeOrder, DateRange {
  kind?: EventKind;
  account: string;
  company: string;
  examineeLoginId: string;
  examineeId?: string;
  upTo: number;
}

function conditions(filter: EventFilter): Expression<SqlBool>[] {
  const { kind, account, company, examineeLoginId, examineeId = null } = filter;
  const all = [within(filter), ofCompany(company)];
  if (kind) all.push(sql<boolean>`logged.event = any (${eventsOfKind(kind)})`);
  if (account) {
    // A failed sign-in has no actor, only the account that it aimed at.
    all.push(
      sql<boolean>`(${wasNamed('logged.accountId', account)} or ${wasNamed('logged.targetId', account)})`,
    );
  }
  if (examineeId || examineeLoginId) {
    all.push(sql<boolean>`logged.id = any (array(select events_about(${examineeId}, ${examineeLoginId})))`);
  }
  if (examineeId) {
    const heldSince = sql`(select held_since from seats where id = ${examineeId})`;
    all.push(sql<boolean>`logged.at >= coalesce(${heldSince}, '-infinity')`);
  }
  return all;
}

export async function lastPosition(tx: Sql): Promise<number> {
  const last = await tx
    .selectFrom('auditEvents')
    .select((eb) => eb.fn.max('position').as('position'))
    .executeTakeFirst();
  return last?.position ?? 0;
}

/** A seat's login ID in the log. Events from before the seat changed hands do not name its present holder. */
function loginIdOf(seatId: string): RawBuilder<string | null> {
  return sql`(
    select case when logged.at < held_since then '（以前の方）' else login_id end from seats where id = ${sql.raw(seatId)}
  )`;
}

type NamedEvent = Omit<AuditEvent, 'at'> & { at: Date };

/** Adds names to events: staff and companies as they were then, and examinees as today, so an erased one has none. */
async function nameEvents(tx: Sql, ids: string[]): Promise<NamedEvent[]> {
  const { rows } = await sql<NamedEvent>`
    select
      logged.id, logged.at, logged.event, logged.fields, logged.covers_whole_test,
      coalesce(logged.address, detail.address) as address, detail.typed_login_id, detail.reason,
      logged.account_id, actor.name as account_name, actor.login_id as account_login_id,
      name_then(coalesce(actor.customer_id, actor.partner_id), logged.names_version) as account_company_name,
      ${loginIdOf('logged.by_seat_id')} as by_examinee_login_id,
      name_then(logged.partner_id, logged.names_version) as partner_name,
      logged.customer_id, name_then(logged.customer_id, logged.names_version) as customer_name,
      (select listed_name(tests) from tests where id = logged.test_id) as test_name,
      (names_then(logged.target_id, logged.names_version)).login_id as target_account_login_id,
      cardinality(logged.seat_ids) as examinee_count,
      case when cardinality(logged.seat_ids) = 1 then ${loginIdOf('logged.seat_ids[1]')} end as examinee_login_id
    from audit_events logged
    left join audit_details detail on detail.event_id = logged.id
    cross join names_then(logged.account_id, logged.names_version) actor
    where logged.id = any (${ids})
    order by array_position(${ids}::uuid[], logged.id)
  `.execute(tx);
  return rows;
}

export async function pageEvents(tx: Sql, filter: EventFilter): Promise<Page<NamedEvent>> {
  const events = tx
    .selectFrom('auditEvents as logged')
    .select('logged.id')
    .where('logged.position', '<=', filter.upTo)
    .where((eb) => eb.and(conditions(filter)))
    .orderBy('logged.at', filter.order)
    .orderBy('logged.position', filter.order);
  const { items, total } = await readPage(events, filter);
  const ids = items.map(({ id }) => id);
  return { items: await nameEvents(tx, ids), total };
}

interface ReportDownload {
  id: string;
  at: Date;
  partnerName: string | null;
  customerName: string | null;
  testName: string | null;
  /** The first examinee, when a bulk file holds several. */
  examineeId: string | null;
  examineeLoginId: string | null;
  examineeCount: number;
  reportKeys: string[];
  address: string | null;
}

export function pageReportDownloads(
  tx: Sql,
  filter: Paging & TimeOrder & DateRange & { company: string; test: string },
): Promise<Page<ReportDownload>> {
  const matchingTests = tx.selectFrom('tests').select('id').where(contains(filter.test, 'tests.name'));
  const downloads = tx
    .selectFrom('auditEvents as logged')
    .leftJoin('tests', 'tests.id', 'logged.testId')
    .select(['logged.id', 'logged.at', 'logged.fields as reportKeys', 'logged.address'])
    .select([
      sql<string | null>`name_then(logged.partner_id, logged.names_version)`.as('partnerName'),
      sql<string | null>`name_then(logged.customer_id, logged.names_version)`.as('customerName'),
      sql<string | null>`listed_name(tests)`.as('testName'),
    ])
    .select(loginIdOf('logged.seat_ids[1]').as('examineeLoginId'))
    .select(sql<string | null>`logged.seat_ids[1]`.as('examineeId'))
    .select(sql<number>`cardinality(logged.seat_ids)`.as('examineeCount'))
    .where('logged.event', '=', 'report.downloaded')
    .where(within(filter))
    .where(ofCompany(filter.company))
    .$if(filter.test !== '', (query) => query.where('logged.testId', 'in', matchingTests))
    .orderBy('logged.at', filter.order)
    .orderBy('logged.position', filter.order);
  return readPage(downloads, filter);
}

interface Reservation {
  id: number;
  at: Date;
  partnerName: string;
  customerName: string;
  testName: string;
  code: string;
  quantity: number;
}

export function pageReservations(
  tx: Sql,
  filter: Paging & TimeOrder & DateParts & { company: string },
): Promise<Page<Reservation>> {
  const { year = null, month = null, day = null } = filter;
  // A company is found by any name that it has had.
  const companies = sql`select subject_id from name_history where login_id is null and ${contains(filter.company, 'name')}`;
  const reservations = tx
    .selectFrom('licenceEntries as entry')
    .innerJoin('tests', 'tests.id', 'entry.testId')
    .select(['entry.id', 'entry.createdAt as at', 'entry.code', 'entry.quantity'])
    .select([
      sql<string>`name_then(entry.partner_id, entry.names_version)`.as('partnerName'),
      sql<string>`name_then(entry.customer_id, entry.names_version)`.as('customerName'),
      sql<string>`listed_name(tests)`.as('testName'),
    ])
    .where('entry.kind', '=', 'reserve')
    .where(sql<boolean>`(entry.partner_id in (${companies}) or entry.customer_id in (${companies}))`)
    .$if((year ?? month ?? day) !== null, (query) =>
      query.where(sql<boolean>`tokyo_date_terms(entry.created_at) @> date_terms(${year}, ${month}, ${day})`),
    )
    .orderBy('entry.createdAt', filter.order)
    .orderBy('entry.id', filter.order);
  return readPage(reservations, filter);
}
