import { invalidField } from '../../../contract/problems.ts';
import type { TestReports } from '../../../contract/reports.ts';
import { can } from '../../../domain/access/abilities.ts';
import { toReportedPart } from '../../../domain/reports/catalogue.ts';
import { toReportKey } from '../../../domain/reports/report-keys.ts';
import { choicesAmong, defaultKeys, personalChoices } from '../../../domain/reports/selection.ts';
import type { StaffContext } from '../../platform/context.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import { listFittingMasters } from '../tests/chosen-weights.ts';
import { loadParts, type Part } from '../tests/parts.ts';
import { findTest, type StoredTest } from '../tests/queries.ts';

export function listTestReports(context: StaffContext, testId: string): Promise<TestReports> {
  return context.transaction(async (tx) => {
    const { id, name, customerId, reports } = orNotFound(await findTest(tx, testId));
    const testParts = await loadParts(tx, testId);
    const parts = testParts.map(({ pack }) => toReportedPart(pack));
    const mayWeigh = can(context.actor, 'weights.chooseForPdf');
    const weights = mayWeigh ? await listFittingMasters(tx, customerId, testParts) : [];
    return {
      id,
      name,
      customerId,
      parts,
      items: personalChoices(parts),
      defaults: defaultKeys(parts, reports),
      weights,
    };
  });
}

/** The keys of the reports in each person's PDF: those asked for by key or number, or else the test's default. */
export function chooseReportKeys(test: StoredTest, testParts: Part[], asked?: string[]): string[] {
  const parts = testParts.map(({ pack }) => toReportedPart(pack));
  if (!asked) return defaultKeys(parts, test.reports);

  const offered = personalChoices(parts).map(({ key }) => key);
  const unknown = asked.find((given) => !offered.includes(toReportKey(given)));
  if (unknown !== undefined) {
    throw invalidField(
      'reports',
      `レポート「${unknown}」は、この検査の受検者ごとのPDFには入れられません。${offered.join('、')} から選んでください。`,
    );
  }

  const chosen = choicesAmong(parts, asked.map(toReportKey));
  const forExaminee = chosen.filter(({ reader }) => reader === 'examinee').map(({ key }) => key);
  if (forExaminee.length > 0 && forExaminee.length < chosen.length) {
    throw invalidField(
      'reports',
      `受検者本人に渡すレポート（${forExaminee.join('、')}）は、担当者向けのレポートと同じファイルにできません。分けて出力してください。`,
    );
  }
  return chosen.map(({ key }) => key);
}
