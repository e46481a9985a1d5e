import type { Letterhead } from '../../../documents/reports/letterhead.ts';
import type { PersonalPart, SharedPart } from '../../../documents/reports/report-bundles.ts';
import { printedFields } from '../../../domain/fields/field.ts';
import type { ReportPart } from '../../../domain/reports/part-view.ts';
import { summaryKey } from '../../../domain/reports/report-keys.ts';
import { tokyoDate } from '../../../domain/time/tokyo.ts';
import type { ActorServices } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import { listFields } from '../fields/queries.ts';
import { readPdfLogo } from '../files/logos.ts';
import { type ExamineeRecord, toExaminee } from '../results/records.ts';
import { readJobs, toPartResult } from '../results/summary.ts';
import type { Part } from '../tests/parts.ts';
import type { StoredTest } from '../tests/queries.ts';

export function toReportPart({ pack, scaleNames, weights, stressUsesThree }: Part): ReportPart {
  return { pack, scaleNames, weights, stressUsesThree };
}

export async function letterheadOf(context: ActorServices, test: StoredTest): Promise<Letterhead> {
  return {
    customerName: test.customerName,
    testName: test.name,
    issuerName: test.partnerName,
    issuedOn: tokyoDate(context.now()),
    logo: await readPdfLogo(context, test.partnerId),
  };
}

async function summaryContent(
  tx: Sql,
  { customerId }: StoredTest,
  parts: Part[],
): Promise<Pick<SharedPart, 'jobs' | 'fields'>> {
  const fields = printedFields(await listFields(tx, customerId));
  return { fields, jobs: await readJobs(tx, customerId, parts) };
}

export async function sharedPart(
  context: ActorServices,
  test: StoredTest,
  parts: Part[],
  reportKeys: string[],
): Promise<SharedPart> {
  const shared = { ...(await letterheadOf(context, test)), parts: parts.map(toReportPart), reportKeys };
  if (!reportKeys.includes(summaryKey)) return shared;
  return { ...shared, ...(await context.transaction((tx) => summaryContent(tx, test, parts))) };
}

export function personalPart(record: ExamineeRecord): PersonalPart {
  const { name, kana, loginId, birthDate, age, mismatchedName } = toExaminee(record);
  const { startedAt, fields } = record.seat;
  const testedOn = startedAt && tokyoDate(startedAt);
  return {
    subject: { name, kana, loginId, birthDate, age, testedOn, mismatchedName, fields },
    results: record.parts.flatMap((part) => toPartResult(part) ?? []),
  };
}
