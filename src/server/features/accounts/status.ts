import type { Reply } from '../../../contract/call.ts';
import type { signInStatusCalls } from '../../../contract/sign-in-status.ts';
import { shownNames } from '../../../domain/examinees/person.ts';
import { toTokyoIso } from '../../../domain/time/tokyo.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Query } from '../../platform/http/route.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import { aboutAccount } from './operations.ts';
import { findCompanyOf } from './queries.ts';
import { deleteSessionById, pageExamineeSignIns, pageStaffSignIns } from './session-queries.ts';

type Calls = typeof signInStatusCalls;

export function listStaffSignIns(
  context: StaffContext,
  query: Query<Calls['listStaffSignIns']>,
): Promise<Reply<Calls['listStaffSignIns']>> {
  const asker = { now: context.now(), tokenHash: context.tokenHash };
  return context.transaction(async (tx) => {
    const { items, total } = await pageStaffSignIns(tx, query, asker);
    await context.audit(tx, {});
    return {
      items: items.map((row) => ({
        ...row,
        since: toTokyoIso(row.since),
        lastSeenAt: toTokyoIso(row.lastSeenAt),
      })),
      total,
    };
  });
}

export function endStaffSignIn(context: StaffContext, id: string): Promise<void> {
  return context.transaction(async (tx) => {
    const { accountId } = orNotFound(await deleteSessionById(tx, id));
    await context.audit(tx, aboutAccount(await findCompanyOf(tx, accountId), accountId));
  });
}

export function listExamineeSignIns(
  context: StaffContext,
  query: Query<Calls['listExamineeSignIns']>,
): Promise<Reply<Calls['listExamineeSignIns']>> {
  return context.transaction(async (tx) => {
    const { items, total } = await pageExamineeSignIns(tx, query, context.now());
    await context.audit(tx, { seatIds: items.map((seat) => seat.id) });
    const signIns = items.map((row) => ({ ...row, ...shownNames(row), since: toTokyoIso(row.since) }));
    return { items: signIns, total };
  });
}
