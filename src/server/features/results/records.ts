import type { Examinee, ListedExaminee } from '../../../contract/examinees.ts';
import { optionsOf } from '../../../contract/test-options.ts';
import { can } from '../../../domain/access/abilities.ts';
import { at } from '../../../domain/arrays.ts';
import { shownNames } from '../../../domain/examinees/person.ts';
import { partStatus } from '../../../domain/examinees/status.ts';
import { pickValues } from '../../../domain/fields/field.ts';
import { pdfObstacle } from '../../../domain/reports/output-rules.ts';
import { assess } from '../../../domain/scoring/assessment.ts';
import { exactValue, measureKeys, shownValue, totalOf } from '../../../domain/scoring/measures.ts';
import { flagLabels } from '../../../domain/scoring/profile.ts';
import { onPartNorm } from '../../../domain/scoring/score-sitting.ts';
import { shownScore } from '../../../domain/scoring/shown-score.ts';
import { ageOn } from '../../../domain/time/plain-date.ts';
import { tokyoDate, toTokyoIso } from '../../../domain/time/tokyo.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import { credentialsFor } from '../examinees/credentials.ts';
import type { Seat } from '../examinees/queries.ts';
import { listFields } from '../fields/queries.ts';
import { readDeliveries } from '../invitations/delivery-queries.ts';
import {
  listCurrentSittings,
  listLatestResults,
  type Sitting,
  type StoredResult,
} from '../sittings/queries.ts';
import type { Part } from '../tests/parts.ts';
import type { StoredTest } from '../tests/queries.ts';
import { countPdfPeople, readPdfCounts } from './list-queries.ts';

/** All that is stored of one examinee: the seat, and for each part its current sitting and result. */
export interface ExamineeRecord {
  seat: Seat;
  parts: { part: Part; sitting: Sitting | undefined; result: StoredResult | undefined }[];
}

/** A long page is read in several transactions, so that examinees' saves get the connection in between. */
export const seatsPerTransaction = 100;

/** `parts` are those of the seats' tests. */
export async function loadRecords(tx: Sql, parts: Part[], seats: Seat[]): Promise<ExamineeRecord[]> {
  const seatIds = seats.map((seat) => seat.id);
  const sittings = await listCurrentSittings(tx, seatIds);
  const sittingIds = sittings.map((sitting) => sitting.id);
  const results = await listLatestResults(tx, sittingIds);
  const sittingOf = new Map(sittings.map((sitting) => [sitting.seatId + sitting.partId, sitting]));
  const resultOf = new Map(results.map((result) => [result.sittingId, result]));

  return seats.map((seat) => ({
    seat,
    parts: parts
      .filter(({ testId }) => testId === seat.testId)
      .map((part) => {
        const sitting = sittingOf.get(seat.id + part.id);
        const stored = sitting && resultOf.get(sitting.id);
        return { part, sitting, result: stored && onPartNorm(part, sitting, stored) };
      }),
  }));
}

const isoOrNull = (instant: Date | null | undefined): string | null => (instant ? toTokyoIso(instant) : null);

export function toExaminee({ seat, parts }: ExamineeRecord): Required<Examinee> {
  return {
    id: seat.id,
    number: seat.number,
    loginId: seat.loginId,
    ...shownNames(seat),
    birthDate: seat.birthDate,
    age: seat.birthDate && seat.startedAt ? ageOn(seat.birthDate, tokyoDate(seat.startedAt)) : null,
    gender: seat.gender,
    status: seat.status,
    startedAt: isoOrNull(seat.startedAt),
    finishedAt: isoOrNull(seat.finishedAt),
    parts: parts.map(({ part, sitting, result }) => ({
      code: part.pack.code,
      status: partStatus(sitting),
      startedAt: isoOrNull(sitting?.startedAt),
      endedAt: isoOrNull(sitting?.endedAt),
      isPaper: sitting?.isPaper ?? false,
      flags: (result?.flags ?? []).map((code) => ({ code, label: flagLabels[code] })),
    })),
  };
}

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

  const total = totalOf(part);
  const exact = total && exactValue(total, { [code]: result });
  if (total && exact !== null)
    measured[total.key] = { [total.isRaw ? 'raw' : 'score']: shownValue(total, exact) };

  const { fit, level, fitBand, stressLevel, stressBand } = assess(part, result.scores);
  if (fit !== null && level !== null) measured[measureKeys.fit(code)] = { score: fit, level, band: fitBand };
  if (stressLevel !== null) measured[measureKeys.stress(code)] = { level: stressLevel, band: stressBand };
  return measured;
}

type PdfRules = Parameters<typeof pdfObstacle>[0];

/** Each test's rules for PDFs. Its people are counted only where there is a cap. */
async function readPdfRules(tx: Sql, tests: StoredTest[], today: string): Promise<Map<string, PdfRules>> {
  const rules = new Map<string, PdfRules>();
  for (const test of tests) {
    const options = optionsOf(test);
    const peopleCount = options.pdfLimit === null ? 0 : await countPdfPeople(tx, test.id);
    rules.set(test.id, { ...options, today, peopleCount });
  }
  return rules;
}

/** The rows of the list: each examinee with scores, pass or fail, memos and whether a PDF can be had. `tests` are one customer's. */
export async function toListed(
  tx: Sql,
  context: StaffContext,
  tests: StoredTest[],
  records: ExamineeRecord[],
): Promise<ListedExaminee[]> {
  const seatIds = records.map(({ seat }) => seat.id);
  const pdfCounts = await readPdfCounts(tx, seatIds);
  const deliveries = await readDeliveries(tx, seatIds);
  const pdfRules = await readPdfRules(tx, tests, tokyoDate(context.now()));
  const fields = await listFields(tx, at(tests, 0).customerId);
  const withMemos = can(context.actor, 'examinees.edit');

  return records.map((record) => {
    const { id, testId, status, verdict, memo1, memo2 } = record.seat;
    const pdfCount = pdfCounts.get(id) ?? 0;
    const hasResult = record.parts.some(({ result }) => result);
    return {
      ...toExaminee(record),
      ...credentialsFor(context.actor, record.seat),
      verdict,
      ...(withMemos && { memo1, memo2 }),
      fields: pickValues(fields, record.seat.fields),
      measures: Object.assign({}, ...record.parts.map(measure)),
      delivery: deliveries.get(id) ?? null,
      pdfCount,
      isErased: record.seat.erasedAt !== null,
      pdfObstacle: pdfObstacle(orNotFound(pdfRules.get(testId)), {
        isFinished: status === 'finished',
        hasResult,
        pdfCount,
      }),
    };
  });
}
