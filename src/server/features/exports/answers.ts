import type { SeatAnswers } from '../../../contract/exports.ts';
import type { Page, Paging } from '../../../contract/paging.ts';
import type { StaffContext } from '../../platform/context.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import { aboutTest } from '../tests/operations.ts';
import { loadParts } from '../tests/parts.ts';
import { findTest } from '../tests/queries.ts';
import { pageAnswers } from './queries.ts';

export function listAnswers(
  context: StaffContext,
  testId: string,
  { code, ...paging }: Paging & { code: string },
): Promise<Page<SeatAnswers>> {
  return context.transaction(async (tx) => {
    const test = orNotFound(await findTest(tx, testId));
    const part = (await loadParts(tx, testId)).find(({ pack }) => pack.code === code);
    const page = part ? await pageAnswers(tx, testId, part.id, paging) : { items: [], total: 0 };
    await context.audit(tx, { ...aboutTest(test), seatIds: page.items.map(({ id }) => id) });
    return page;
  });
}
