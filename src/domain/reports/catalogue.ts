import type { Pack } from '../instruments/pack.ts';
import type { CombinedSection, Layout, Reader } from './layout.ts';
import { combinedLayouts } from './layouts/combined.ts';
import { layoutsOf, standardName } from './layouts/personal.ts';
import { combinedGroup, reportKey } from './report-keys.ts';
import { choicesAmong, defaultKeys, type ReportedPart, readerOf } from './selection.ts';
import {
  combinedLayoutsFor,
  combinedReports,
  groupReports,
  type ReportChoice,
  toChoice,
} from './shared-reports.ts';

export interface PersonalReport {
  key: string;
  /** The code of the part that the report is about, or null if it covers all parts. */
  code: string | null;
  layout: Layout<CombinedSection>;
}

/** The reports that come with an instrument. */
export function reportsOf(pack: Pack): ReportChoice[] {
  return layoutsOf(pack).map((layout) => toChoice(pack.code, layout));
}

export function toReportedPart(pack: Pack): ReportedPart {
  const { code, name, parallelTo, notForSelection } = pack;
  return { code, name, parallelTo, notForSelection, reports: reportsOf(pack) };
}

/** Every report that a test of these instruments can choose. */
export function choicesFor(packs: Pack[]): ReportChoice[] {
  return [...packs.flatMap(reportsOf), ...combinedReports(packs), ...groupReports];
}

/** Lists the reports in one person's PDF, in the order of printing: those chosen, or else the default ones. */
export function personalReports(packs: Pack[], chosenKeys: string[]): PersonalReport[] {
  const all = [
    ...packs.flatMap((pack) =>
      layoutsOf(pack).map((layout) => ({ key: reportKey(pack.code, layout.id), code: pack.code, layout })),
    ),
    ...combinedLayoutsFor(packs).map((layout) => ({
      key: reportKey(combinedGroup, layout.id),
      code: null,
      layout,
    })),
  ];
  const parts = packs.map(toReportedPart);
  const chosen = choicesAmong(parts, chosenKeys.length > 0 ? chosenKeys : defaultKeys(parts, []));
  // Every PDF passes through here, so no caller can put staff reports and the examinee's into one file.
  const reader = readerOf(chosen);
  return chosen
    .filter((choice) => choice.reader === reader)
    .flatMap((choice) => all.filter(({ key }) => key === choice.key));
}

/** Whom a file of these reports is for. */
export function fileReader(parts: { pack: Pack }[], keys: string[]): Reader {
  const reported = parts.map(({ pack }) => toReportedPart(pack));
  return readerOf(choicesAmong(reported, keys));
}

/** Names a report by its key: `PFS:profile` is `PFS プロフィール`. An unknown key is returned as it is. */
export function reportName(key: string): string {
  const combined = combinedLayouts.map((layout) => toChoice(combinedGroup, layout));
  const shared = [...combined, ...groupReports].find((choice) => choice.key === key);
  const [code, id = ''] = key.split(':');
  const name = standardName(id);
  return shared?.name ?? (name ? `${code} ${name}` : key);
}
