import type { Decision, decisionCalls } from '../../../contract/decisions.ts';
import type { Page, Paging } from '../../../contract/paging.ts';
import { Problem } from '../../../contract/problems.ts';
import { toTokyoIso } from '../../../domain/time/tokyo.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Body } from '../../platform/http/route.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import { requireOwner } from '../companies/owners.ts';
import { lockUndecided } from './cutoff-queries.ts';
import { criteriaOf, loadCutoff } from './cutoffs.ts';
import {
  findDecision,
  giveVerdict,
  hasRestorableTest,
  insertDecision,
  markUndone,
  pageDecisions,
  type StoredDecision,
  withdrawVerdicts,
} from './decision-queries.ts';
import { auditPeople } from './pool.ts';

function present(stored: StoredDecision): Decision {
  return {
    ...stored,
    decidedBy: stored.deciderName,
    decidedAt: toTokyoIso(stored.decidedAt),
    undoneBy: stored.undoerName,
    undoneAt: stored.undoneAt && toTokyoIso(stored.undoneAt),
  };
}

const idsOf = (seats: { id: string }[]): string[] => seats.map(({ id }) => id);

export function decide(
  context: StaffContext,
  customerId: string,
  { action, note, fingerprint, ...input }: Body<typeof decisionCalls.decide>,
): Promise<Decision> {
  return context.transaction(async (tx) => {
    const cutoff = await loadCutoff(context, tx, customerId, input);
    const { seats, aboveDigest, belowDigest } = await lockUndecided(tx, cutoff);

    // Only a side that the decision changes must be as it was previewed, since people may be finishing all the while.
    const [passes, fails] = [action !== 'fail', action !== 'pass'];
    const [seenAbove, seenBelow] = fingerprint.split('.');
    if ((passes && seenAbove !== aboveDigest) || (fails && seenBelow !== belowDigest)) {
      throw new Problem('cutoff_outdated');
    }
    const passed = seats.filter(({ isAbove }) => passes && isAbove);
    const failed = seats.filter(({ isAbove }) => fails && !isAbove);
    if (passed.length + failed.length === 0) throw new Problem('nobody_to_decide');

    const { pool } = cutoff;
    const { id } = await insertDecision(tx, {
      partnerId: pool.partnerId,
      customerId,
      testIds: idsOf(pool.tests),
      testNames: pool.tests.map(({ name }) => name),
      criteria: criteriaOf(cutoff),
      note,
      passCount: passed.length,
      failCount: failed.length,
      decidedBy: context.actor.accountId,
      decidedAt: context.now(),
    });
    await giveVerdict(tx, idsOf(passed), 1, id);
    await giveVerdict(tx, idsOf(failed), 2, id);
    await auditPeople(context, tx, pool, [...passed, ...failed], {
      targetId: id,
      fields: ['verdict'],
    });
    return present(orNotFound(await findDecision(tx, id)));
  });
}

export function listDecisions(
  context: StaffContext,
  customerId: string,
  paging: Paging,
): Promise<Page<Decision>> {
  return context.transaction(async (tx) => {
    await requireOwner(tx, { customerId });
    const { items, total } = await pageDecisions(tx, customerId, paging);
    return { items: items.map(present), total };
  });
}

export function undoDecision(context: StaffContext, id: string): Promise<{ total: number }> {
  return context.transaction(async (tx) => {
    const decision = orNotFound(await findDecision(tx, id));
    if (!(await markUndone(tx, id, context.actor.accountId, context.now())))
      throw new Problem('decision_undone');
    const seats = await withdrawVerdicts(tx, id);
    // A deleted test's seats are out of reach, and would come back with a verdict that nothing stands behind.
    if (await hasRestorableTest(tx, decision.testIds)) throw new Problem('decided_test_deleted');
    await auditPeople(context, tx, decision, seats, { targetId: id, fields: ['verdict'] });
    return { total: seats.length };
  });
}
