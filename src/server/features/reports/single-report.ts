import { Problem } from '../../../contract/problems.ts';
import type { reportCalls } from '../../../contract/reports.ts';
import type { ReportRequest } from '../../../documents/reports/render-report.ts';
import type { PersonalPart } from '../../../documents/reports/report-bundles.ts';
import { can } from '../../../domain/access/abilities.ts';
import { fileNameFor, reportFileName } from '../../../domain/files/names.ts';
import { fileReader } from '../../../domain/reports/catalogue.ts';
import { reportKey } from '../../../domain/reports/report-keys.ts';
import type { ActorServices, StaffContext } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import type { Download } from '../../platform/http/download.ts';
import type { Query } from '../../platform/http/route.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import { requireSeat } from '../examinees/holders.ts';
import { loadRecords } from '../results/records.ts';
import { withChosenWeights } from '../tests/chosen-weights.ts';
import { aboutTest } from '../tests/operations.ts';
import { loadParts, type Part } from '../tests/parts.ts';
import { findTest, type StoredTest } from '../tests/queries.ts';
import { chooseReportKeys } from './choices.ts';
import { recordOutput } from './output-rules.ts';
import { personalPart, sharedPart } from './report-content.ts';

async function readFinished(
  tx: Sql,
  seatId: string,
): Promise<{ test: StoredTest; parts: Part[]; person: PersonalPart }> {
  const seat = await requireSeat(tx, seatId);
  if (seat.status !== 'finished') throw new Problem('report_not_ready');
  const test = orNotFound(await findTest(tx, seat.testId));
  const parts = await loadParts(tx, test.id);
  const [record] = await loadRecords(tx, parts, [seat]);
  return { test, parts, person: personalPart(orNotFound(record)) };
}

async function render(context: ActorServices, seatId: string, request: ReportRequest): Promise<Download> {
  const { bytes, warnings } = await context.threads.run('renderReport', request);
  // A warning quotes characters of a name, so only the fact is logged.
  if (warnings.length > 0) context.log.warn({ seatId }, 'A report has characters that no font covers');
  return { contentType: 'application/pdf', content: bytes, fileName: reportFileName(request.subject) };
}

export async function downloadReport(
  context: StaffContext,
  seatId: string,
  { reports, weightId }: Query<typeof reportCalls.downloadReport>,
): Promise<Download> {
  const { test, parts, person, reportKeys } = await context.transaction(async (tx) => {
    const read = await readFinished(tx, seatId);
    if (read.person.results.length === 0) throw new Problem('report_without_result');
    const parts = await withChosenWeights(context, tx, read.parts, weightId, 'weights.chooseForPdf');
    const reportKeys = chooseReportKeys(read.test, parts, reports);
    await recordOutput(tx, read.test, [seatId], context.now());
    await context.audit(tx, { ...aboutTest(read.test), seatIds: [seatId], fields: reportKeys });
    return { ...read, parts, reportKeys };
  });
  if (!can(context.actor, 'credentials.read')) person.subject.birthDate = undefined;
  const file = await render(context, seatId, {
    ...(await sharedPart(context, test, parts, reportKeys)),
    ...person,
  });
  return { ...file, fileName: fileNameFor(fileReader(parts, reportKeys), reportFileName(person.subject)) };
}

/** Renders an examinee's feedback, whatever reports the test has chosen. The caller checks access and logs it. */
export async function renderOwnFeedback(context: ActorServices, seatId: string): Promise<Download> {
  const { test, parts, person } = await context.transaction((tx) => readFinished(tx, seatId));
  const scored = person.results.map(({ code }) => code);
  const codes = scored.length > 0 ? scored : parts.map(({ pack }) => pack.code);
  const reportKeys = codes.map((code) => reportKey(code, 'feedback'));
  return render(context, seatId, { ...(await sharedPart(context, test, parts, reportKeys)), ...person });
}
