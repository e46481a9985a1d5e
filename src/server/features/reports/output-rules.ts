import { Problem } from '../../../contract/problems.ts';
import { optionsOf } from '../../../contract/test-options.ts';
import { isOutputDay } from '../../../domain/reports/output-rules.ts';
import { tokyoDate } from '../../../domain/time/tokyo.ts';
import type { Sql } from '../../platform/database/tables.ts';
import { lockByName } from '../../platform/database/transaction.ts';
import type { StoredTest } from '../tests/queries.ts';
import { countOutputPeople, countOutputs, listOutputSeatIds } from './queries.ts';

// A test's PDF dates and cap apply to single and bulk output alike.

export function requireOutputDay(test: StoredTest, now: Date): void {
  const { pdfFrom, pdfUntil } = optionsOf(test);
  if (!isOutputDay({ pdfFrom, pdfUntil }, tokyoDate(now)))
    throw new Problem('outside_pdf_period', { pdfFrom, pdfUntil });
}

export async function checkOutput(tx: Sql, test: StoredTest, seatIds: string[], now: Date): Promise<void> {
  requireOutputDay(test, now);
  const { pdfLimit } = optionsOf(test);
  if (pdfLimit === null) return;

  const already = new Set(await listOutputSeatIds(tx, test.id));
  const left = Math.max(0, pdfLimit - (await countOutputPeople(tx, test.id)));
  const newCount = seatIds.filter((id) => !already.has(id)).length;
  if (newCount > left) throw new Problem('pdf_limit_reached', { limit: pdfLimit, left });
}

export async function recordOutput(tx: Sql, test: StoredTest, seatIds: string[], now: Date): Promise<void> {
  // A test's outputs take turns, so that two cannot both take the cap's last place.
  await lockByName(tx, `outputs of ${test.id}`);
  await checkOutput(tx, test, seatIds, now);
  await countOutputs(tx, seatIds);
}
