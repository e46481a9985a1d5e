import type { SeatAnswers } from '../../../contract/exports.ts';
import type { Page, Paging } from '../../../contract/paging.ts';
import { readPage } from '../../platform/database/paging.ts';
import type { Sql } from '../../platform/database/tables.ts';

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
