import { type Insertable, type Selectable, sql } from 'kysely';
import type { Page, Paging } from '../../../contract/paging.ts';
import type { Verdict } from '../../../domain/examinees/person.ts';
import { isOneOf } from '../../platform/database/conditions.ts';
import { readPage } from '../../platform/database/paging.ts';
import type { Sql, Tables } from '../../platform/database/tables.ts';
import type { FoundSeat } from './pool-sql.ts';

type DecisionRow = Selectable<Tables['decisions']>;

export type StoredDecision = DecisionRow & {
  standingCount: number;
  deciderName: string | null;
  undoerName: string | null;
};

function decisions(tx: Sql) {
  return tx
    .selectFrom('decisions')
    .selectAll()
    .select([
      sql<number>`(select count(*) from seats where decision_id = decisions.id)`.as('standingCount'),
      sql<string | null>`name_then(decided_by, names_version)`.as('deciderName'),
      sql<string | null>`name_then(undone_by, undone_names_version)`.as('undoerName'),
    ]);
}

export function findDecision(tx: Sql, id: string): Promise<StoredDecision | undefined> {
  return decisions(tx).where('id', '=', id).executeTakeFirst();
}

export function pageDecisions(tx: Sql, customerId: string, paging: Paging): Promise<Page<StoredDecision>> {
  return readPage(decisions(tx).where('customerId', '=', customerId).orderBy('position', 'desc'), paging);
}

export function insertDecision(tx: Sql, decision: Insertable<Tables['decisions']>): Promise<{ id: string }> {
  return tx.insertInto('decisions').values(decision).returning('id').executeTakeFirstOrThrow();
}

export async function giveVerdict(
  tx: Sql,
  seatIds: string[],
  verdict: Verdict,
  decisionId: string,
): Promise<void> {
  await tx.updateTable('seats').set({ verdict, decisionId }).where(isOneOf('id', seatIds)).execute();
}

/** Marks a decision undone, unless it is already. Of two people who undo it at once, one gets it. */
export function markUndone(
  tx: Sql,
  id: string,
  accountId: string,
  now: Date,
): Promise<DecisionRow | undefined> {
  return tx
    .updateTable('decisions')
    .set({ undoneBy: accountId, undoneAt: now, undoneNamesVersion: sql`latest_names_version()` })
    .where('id', '=', id)
    .where('undoneAt', 'is', null)
    .returningAll()
    .executeTakeFirst();
}

/** Takes the pass or fail from those who still have it from this decision. It locks them in the decision's own order. */
export function withdrawVerdicts(tx: Sql, decisionId: string): Promise<FoundSeat[]> {
  const standing = tx
    .selectFrom('seats')
    .select('id')
    .where('decisionId', '=', decisionId)
    .orderBy('testId')
    .orderBy('number')
    .forNoKeyUpdate();
  return tx
    .updateTable('seats')
    .set({ verdict: 0 })
    .where(sql<boolean>`id = any (array(${standing}))`)
    .returning(['id', 'testId'])
    .execute();
}

/** Whether one of these tests is deleted and could still come back, with its people's verdicts. */
export async function hasRestorableTest(tx: Sql, testIds: string[]): Promise<boolean> {
  const test = await tx
    .selectFrom('tests')
    .select('id')
    .where(isOneOf('id', testIds))
    .where('deletedAt', 'is not', null)
    .where('purgedAt', 'is', null)
    .executeTakeFirst();
  return test !== undefined;
}
