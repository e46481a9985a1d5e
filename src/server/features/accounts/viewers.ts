import type { Params, Reply } from '../../../contract/call.ts';
import type { companyAccountCalls } from '../../../contract/company-accounts.ts';
import { Problem } from '../../../contract/problems.ts';
import { toTokyoIso } from '../../../domain/time/tokyo.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import type { Query } from '../../platform/http/route.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import { type Account, lockAccount } from './queries.ts';
import { deleteAssignment, findTestInReach, insertAssignment, pageViewerTests } from './viewer-queries.ts';

type Calls = typeof companyAccountCalls;

async function requireViewer(tx: Sql, id: string): Promise<Account> {
  const account = orNotFound(await lockAccount(tx, id));
  if (account.duty !== 'viewer') throw new Problem('not_a_viewer');
  return account;
}

export function listViewerTests(
  context: StaffContext,
  id: string,
  query: Query<Calls['listViewerTests']>,
): Promise<Reply<Calls['listViewerTests']>> {
  return context.transaction(async (tx) => {
    const viewer = await requireViewer(tx, id);
    const { items, total } = await pageViewerTests(tx, viewer, query);
    return {
      viewerName: viewer.name,
      items: items.map((test) => ({
        ...test,
        startsAt: toTokyoIso(test.startsAt),
        endsAt: toTokyoIso(test.endsAt),
      })),
      total,
    };
  });
}

export function setTestAssigned(
  context: StaffContext,
  { id, testId }: Params<Calls['assignTest']>,
  isAssigned: boolean,
): Promise<void> {
  return context.transaction(async (tx) => {
    const test = orNotFound(await findTestInReach(tx, await requireViewer(tx, id), testId));
    if (isAssigned) await insertAssignment(tx, { ...test, accountId: id });
    else await deleteAssignment(tx, id, testId);
    await context.audit(tx, { ...test, targetId: id });
  });
}
