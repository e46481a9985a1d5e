import type { Letterhead } from '../../../documents/reports/letterhead.ts';
import type { PersonalPart, SharedPart } from '../../../documents/reports/report-bundles.ts';
import type { PartResult, ReportPart } from '../../../domain/reports/part-view.ts';
import { tokyoDate } from '../../../domain/time/tokyo.ts';
import type { ActorServices } from '../../platform/context.ts';
import { readPdfLogo } from '../files/logos.ts';
import { type ExamineeRecord, toExaminee } from '../results/records.ts';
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

export async function sharedPart(
  context: ActorServices,
  test: StoredTest,
  parts: Part[],
  reportKeys: string[],
): Promise<SharedPart> {
  return { ...(await letterheadOf(context, test)), parts: parts.map(toReportPart), reportKeys };
}

export function personalPart(record: ExamineeRecord): PersonalPart {
  const results: PartResult[] = [];
  for (const { part, sitting, result } of record.parts) {
    if (!sitting?.endedAt || !result) continue;
    const { raw, scores, consistency, ranking, flags } = result;
    results.push({
      code: part.pack.code,
      score: { raw, scores, consistency, ranking, flags },
      norm: part.norm,
      answers: sitting.answers,
      draw: sitting.variants ?? [],
      seconds: sitting.isPaper
        ? null
        : Math.round((sitting.endedAt.getTime() - sitting.startedAt.getTime()) / 1000),
      isTimedOut: sitting.endReason === 'timedOut',
      testedOn: tokyoDate(sitting.startedAt),
    });
  }
  const { name, kana, loginId, birthDate, age } = toExaminee(record);
  const testedOn = record.seat.startedAt && tokyoDate(record.seat.startedAt);
  return { subject: { name, kana, loginId, birthDate, age, testedOn }, results };
}
