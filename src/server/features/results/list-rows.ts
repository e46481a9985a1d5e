import type { ListedExaminee } from '../../../contract/examinees.ts';
import { optionsOf } from '../../../contract/test-options.ts';
import { can } from '../../../domain/access/abilities.ts';
import { pdfObstacle } from '../../../domain/reports/output-rules.ts';
import { assess } from '../../../domain/scoring/assessment.ts';
import { measureKeys } from '../../../domain/scoring/measures.ts';
import { shownScore } from '../../../domain/scoring/shown-score.ts';
import { tokyoDate } from '../../../domain/time/tokyo.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import { credentialsFor } from '../examinees/credentials.ts';
import { readDeliveries } from '../invitations/delivery-queries.ts';
import type { StoredTest } from '../tests/queries.ts';
import { readPdfCounts } from './list-queries.ts';
import { type ExamineeRecord, toExaminee } from './records.ts';

type Measured = ListedExaminee['measures'];

function measure({ part, result }: ExamineeRecord['parts'][number]): Measured {
  if (!result) return {};
  const { code, scales } = part.pack;
  const measured: Measured = {};

  for (const [index, { id }] of scales.entries()) {
    const standard = result.scores?.[index];
    const raw = result.raw[id];
    const key = measureKeys.scale(code, id);
    if (typeof standard === 'number') measured[key] = { score: shownScore(standard) };
    else if (typeof raw === 'number') measured[key] = { raw };
  }

  const { fit, level, fitBand, stressLevel, stressBand } = assess(part, result.scores);
  if (fit !== null && level !== null) measured[measureKeys.fit(code)] = { score: fit, level, band: fitBand };
  if (stressLevel !== null) measured[measureKeys.stress(code)] = { level: stressLevel, band: stressBand };
  return measured;
}

/** The rows of the list: each examinee with scores, pass or fail, memos and whether a PDF can be had. */
export async function toListed(
  tx: Sql,
  context: StaffContext,
  test: StoredTest,
  records: ExamineeRecord[],
): Promise<ListedExaminee[]> {
  const seatIds = records.map(({ seat }) => seat.id);
  const { bySeat, peopleCount } = await readPdfCounts(tx, test.id, seatIds);
  const deliveries = await readDeliveries(tx, seatIds);
  const output = { ...optionsOf(test), today: tokyoDate(context.now()), peopleCount };
  const withMemos = can(context.actor, 'examinees.edit');

  return records.map((record) => {
    const { id, status, verdict, memo1, memo2 } = record.seat;
    const pdfCount = bySeat.get(id) ?? 0;
    const hasResult = record.parts.some(({ result }) => result);
    return {
      ...toExaminee(record),
      ...credentialsFor(context.actor, record.seat),
      verdict,
      ...(withMemos && { memo1, memo2 }),
      measures: Object.assign({}, ...record.parts.map(measure)),
      delivery: deliveries.get(id) ?? null,
      pdfCount,
      isErased: record.seat.erasedAt !== null,
      pdfObstacle: pdfObstacle(output, { isFinished: status === 'finished', hasResult, pdfCount }),
    };
  });
}
