import type { Pack } from '../instruments/pack.ts';
import type { CombinedSection, Layout } from './layout.ts';
import { combinedLayouts } from './layouts/combined.ts';
import { layoutsOf, standardName } from './layouts/personal.ts';
import { combinedGroup, reportKey } from './report-keys.ts';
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

/** Every report that a test of these instruments can choose. */
export function choicesFor(packs: Pack[]): ReportChoice[] {
  return [...packs.flatMap(reportsOf), ...combinedReports(packs), ...groupReports];
}

/** Lists the reports in one person's PDF, in the order of the parts: those chosen, or else the first profile. */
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
  const chosen = all.filter(({ key }) => chosenKeys.includes(key));
  return chosen.length > 0 ? chosen : all.filter(({ layout }) => layout.id === 'profile').slice(0, 1);
}

/** Names a report by its key: `PFS:profile` is `PFS プロフィール`. An unknown key is returned as it is. */
export function reportName(key: string): string {
  const combined = combinedLayouts.map((layout) => toChoice(combinedGroup, layout));
  const shared = [...combined, ...groupReports].find((choice) => choice.key === key);
  const [code, id = ''] = key.split(':');
  const name = standardName(id);
  return shared?.name ?? (name ? `${code} ${name}` : key);
}
