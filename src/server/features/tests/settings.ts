import { invalidField } from '../../../contract/problems.ts';
import type { TestSettings } from '../../../contract/test-settings.ts';
import type { Pack } from '../../../domain/instruments/pack.ts';
import { choicesFor } from '../../../domain/reports/catalogue.ts';
import { groupSummaryKey, toReportKey } from '../../../domain/reports/report-keys.ts';
import type { KeyedWeighting } from '../../../domain/scoring/weight-elements.ts';
import type { Sql } from '../../platform/database/tables.ts';
import { chooseOffered } from '../instruments/operations.ts';
import { listCurrent } from '../instruments/queries.ts';
import { keyWeights } from '../weights/masters.ts';
import type { TestRow } from './queries.ts';

type PartSettings = TestSettings['parts'][number];

type ResolvedPart = Omit<PartSettings, 'code' | 'weights'> & {
  instrumentId: string;
  pack: Pack;
  weights: KeyedWeighting | null;
};

type Columns = Pick<TestRow, 'name' | 'startsAt' | 'endsAt' | 'graceMinutes' | 'reports' | 'options'>;

/** The settings that live on the test's own row. */
export function toColumns({ seats: _seats, parts: _parts, ...settings }: TestSettings): Columns {
  const { name, startsAt, endsAt, graceMinutes, reports, ...options } = settings;
  return {
    name,
    startsAt: new Date(startsAt),
    endsAt: new Date(endsAt),
    graceMinutes,
    reports: [...new Set(reports.map(toReportKey))],
    options,
  };
}

export function checkReports({ reports, offersGroupSummary }: TestSettings, parts: { pack: Pack }[]): void {
  const offered = choicesFor(parts.map(({ pack }) => pack)).map((report) => report.key);
  const unknown = reports.find((given) => !offered.includes(toReportKey(given)));
  if (unknown) {
    throw invalidField(
      'reports',
      `PDF「${unknown}」はこの検査では選べません。${offered.join('、')} から選んでください。`,
    );
  }
  if (!offersGroupSummary && reports.map(toReportKey).includes(groupSummaryKey)) {
    throw invalidField('reports', '集団の集計を使うには、offersGroupSummary を true にしてください。');
  }
}

/** Checks what the contract cannot know of a new test, and finds each part's newest pack. */
export async function resolveParts(tx: Sql, settings: TestSettings): Promise<ResolvedPart[]> {
  const catalogue = await listCurrent(tx);
  const parts: ResolvedPart[] = [];
  for (const [index, { code, ...part }] of settings.parts.entries()) {
    const { id, pack } = chooseOffered(catalogue, code, `parts.${index}.code`);
    const weights = part.weights && (await keyWeights(tx, pack, part.weights, `parts.${index}.weights`));
    const { timeLimitMinutes = pack.timeLimitMinutes ?? null } = part;
    parts.push({ ...part, weights, timeLimitMinutes, instrumentId: id, pack });
  }
  checkReports(settings, parts);
  return parts;
}
