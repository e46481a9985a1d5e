import type { Reply } from '../../../contract/call.ts';
import type { examineeCalls } from '../../../contract/examinees.ts';
import { can } from '../../../domain/access/abilities.ts';
import { shownNames } from '../../../domain/examinees/person.ts';
import { toTokyoIso } from '../../../domain/time/tokyo.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Query } from '../../platform/http/route.ts';
import { credentialsFor } from './credentials.ts';
import { listNamedSeats, searchSeatIds, sortSeatIds } from './search-queries.ts';

type Search = typeof examineeCalls.searchExaminees;

const maxMatches = 1000;

export function searchExaminees(context: StaffContext, query: Query<Search>): Promise<Reply<Search>> {
  const { page, pageSize, sort, order } = query;
  const { partnerId, customerId } = context.actor;
  const isLatestFirst = sort === 'testedAt' && order !== 'asc';
  const readsCredentials = can(context.actor, 'credentials.read');

  return context.transaction(async (tx) => {
    const ids = await searchSeatIds(tx, query, maxMatches + 1);
    const found = ids.slice(0, maxMatches);
    const matches = isLatestFirst ? found : await sortSeatIds(tx, found, { sort, order, readsCredentials });
    const seats = await listNamedSeats(tx, matches.slice((page - 1) * pageSize, page * pageSize));
    // The search words are left out of the log, because they are people's names.
    await context.audit(tx, { partnerId, customerId, seatIds: seats.map((seat) => seat.id) });

    const items = seats.map((seat) => {
      const testedAt = seat.finishedAt ?? seat.startedAt;
      return {
        ...seat,
        ...shownNames(seat),
        ...credentialsFor(context.actor, seat),
        testedAt: testedAt && toTokyoIso(testedAt),
      };
    });
    return { items, total: matches.length, hasMore: ids.length > maxMatches };
  });
}
