import { type Insertable, type Selectable, sql } from 'kysely';
import type { SeatAnswers } from '../../../contract/exports.ts';
import type { Page, Paging } from '../../../contract/paging.ts';
import { readPage } from '../../platform/database/paging.ts';
import type { Sql, Tables } from '../../platform/database/tables.ts';
import { orNotFound } from '../../platform/record-checks.ts';

const seatFields = [
  'id',
  'number',
  'loginId',
  'name',
  'kana',
  'typedName',
  'birthDate',
  'gender',
  'verdict',
  'memo1',
  'memo2',
  'email',
  'fields',
  'status',
  'questionnaireAnswers',
] as const;

export type SeatRow = Pick<Selectable<Tables['seats']>, (typeof seatFields)[number]> & {
  started: string | null;
  sittings: string;
};

// Subqueries, unlike joins, go through the indexes even when the planner has no statistics for a fresh test.
// The sittings come as JSON, because the driver reads that many times faster than it reads arrays and instants.
const endedSittings = sql<string>`(
  select coalesce(json_agg(ended)::text, '[]') from (
    select
      part_id as "partId",
      date_part('epoch', ended_at - sittings.started_at) as seconds,
      end_reason as "endReason",
      is_paper as "isPaper",
      answers,
      variants,
      (
        select to_json(latest) from (
          select raw, scores, consistency, flags, norm_id as "normId" from results
          where sitting_id = sittings.id
          order by revision desc
          limit 1
        ) latest
      ) as result
    from sittings
    where seat_id = seats.id and is_current and ended_at is not null
  ) ended
)`;

const started = sql<string | null>`to_char(started_at at time zone interval '+09:00', 'YYYY-MM-DD HH24:MI')`;

/** Reads a range of seat numbers. With a limit, a planner without statistics would sort the whole test for each page. */
export function listExportRows(tx: Sql, testId: string, first: number, last: number): Promise<SeatRow[]> {
  return tx
    .selectFrom('seats')
    .select(seatFields)
    .select([started.as('started'), endedSittings.as('sittings')])
    .where('testId', '=', testId)
    .where('erasedAt', 'is', null)
    .where('number', '>=', first)
    .where('number', '<=', last)
    .orderBy('number')
    .execute();
}

type Certificate = Selectable<Tables['certificates']>;

export function findCertificate(tx: Sql, seatId: string): Promise<Certificate | undefined> {
  return tx.selectFrom('certificates').selectAll().where('seatId', '=', seatId).executeTakeFirst();
}

/** Returns the seat's certificate, which the first call issues. Two calls at once get the same one. */
export async function issueCertificate(
  tx: Sql,
  certificate: Insertable<Tables['certificates']>,
): Promise<Certificate> {
  // Even an insert that does nothing uses up a number, so a reprint does not try one.
  const issued = await findCertificate(tx, certificate.seatId);
  if (issued) return issued;

  await tx
    .insertInto('certificates')
    .values(certificate)
    .onConflict((conflict) => conflict.column('seatId').doNothing())
    .execute();
  return orNotFound(await findCertificate(tx, certificate.seatId));
}

/** Every seat has a row, so that a sitting that ends between two pages does not shift them. */
export function pageAnswers(
  tx: Sql,
  testId: string,
  partId: string,
  paging: Paging,
): Promise<Page<SeatAnswers>> {
  const rows = tx
    .selectFrom('seats')
    .select((eb) => [
      'id',
      eb
        .selectFrom('sittings')
        .select('answers')
        .whereRef('seatId', '=', 'seats.id')
        .where('partId', '=', partId)
        .where('isCurrent', '=', true)
        .where('endedAt', 'is not', null)
        .as('answers'),
    ])
    .where('testId', '=', testId)
    .where('erasedAt', 'is', null)
    .orderBy('number');
  return readPage(rows, paging);
}
