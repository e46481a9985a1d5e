import { invalidField, Problem } from '../../../contract/problems.ts';
import { inGroups } from '../../../domain/arrays.ts';
import type { PaperFault, PaperRow, PaperTable } from '../../../domain/paper/check-rows.ts';
import { type PaperPlan, planSittings } from '../../../domain/paper/plan-sittings.ts';
import { formatDate, tokyoDate } from '../../../domain/time/tokyo.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import type { TestPart } from '../tests/parts.ts';
import type { StoredTest } from '../tests/queries.ts';
import { listPaperSeats } from './queries.ts';

export interface PaperImport extends TestPart {
  table: PaperTable;
  testedOn: string;
}

export function checkTest(test: StoredTest, testedOn: string, now: Date): void {
  if (test.closedOutAt) throw new Problem('paper_test_closed_out');
  const first = tokyoDate(test.startsAt);
  if (testedOn < first || testedOn > tokyoDate(now)) {
    const message = `実施日には、検査の開始日（${formatDate(first)}）から今日までの日付を入力してください。`;
    throw invalidField('testedOn', message);
  }
}

export function refuseIfAny(faults: PaperFault[], importedCount = 0): void {
  if (faults.length === 0) return;
  throw new Problem('paper_invalid', {
    faults: faults.toSorted((a, b) => (a.row ?? 0) - (b.row ?? 0)),
    importedCount,
  });
}

export async function planRows(
  tx: Sql,
  { test, part, table, testedOn }: PaperImport,
  rows: PaperRow[],
): Promise<PaperPlan> {
  const loginIds = rows.map(({ loginId }) => loginId);
  const seats = await listPaperSeats(tx, test.id, part.id, loginIds);
  return planSittings(rows, seats, { columns: table.columns, testedOn });
}

const peoplePerRead = 500;

/** Reads the seats in several transactions, so that saves get their turn in between. */
export async function planTable(context: StaffContext, paper: PaperImport): Promise<PaperPlan> {
  const plan: PaperPlan = { entries: [], faults: [...paper.table.faults] };
  for (const rows of inGroups(paper.table.rows, peoplePerRead)) {
    const { entries, faults } = await context.transaction((tx) => planRows(tx, paper, rows));
    plan.entries.push(...entries);
    plan.faults.push(...faults);
  }
  return plan;
}
