import { shownNames } from '../../../domain/examinees/person.ts';
import type { PaperSeat } from '../../../domain/paper/plan-sittings.ts';
import { tokyoDate } from '../../../domain/time/tokyo.ts';
import { isOneOf } from '../../platform/database/conditions.ts';
import type { Sql } from '../../platform/database/tables.ts';

/** The seats with these login IDs. Without `loginIds`, the seats that have not sat the part. */
export async function listPaperSeats(
  tx: Sql,
  testId: string,
  partId: string,
  loginIds?: string[],
): Promise<PaperSeat[]> {
  const seats = await tx
    .selectFrom('seats')
    .leftJoin('sittings', (join) =>
      join
        .onRef('sittings.seatId', '=', 'seats.id')
        .on('partId', '=', partId)
        .on((eb) => eb.ref('isCurrent')),
    )
    .select(['seats.id', 'number', 'loginId', 'name', 'kana', 'typedName', 'gender', 'consentCoversResearch'])
    .select(['isPaper', 'sittings.startedAt', 'answers', 'variants'])
    .where('seats.testId', '=', testId)
    .where('erasedAt', 'is', null)
    .where((eb) => (loginIds ? isOneOf('loginId', loginIds) : eb('sittings.id', 'is', null)))
    .orderBy('number')
    .execute();

  return seats.map(({ isPaper, startedAt, answers, variants, ...seat }) => ({
    ...seat,
    name: shownNames(seat).name,
    sitting: startedAt && {
      isPaper: isPaper === true,
      day: tokyoDate(startedAt),
      answers: answers ?? {},
      draw: variants ?? [],
    },
  }));
}
