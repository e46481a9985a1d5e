import type { CombinedSection, Layout, Reader } from './layout.ts';
import { combinedLayouts } from './layouts/combined.ts';
import { type GroupLayout, groupLayouts } from './layouts/group.ts';
import { combinedGroup, groupSummaryKey, numberOf, peopleGroup, reportKey } from './report-keys.ts';

// The combined and the group reports, which belong to no single pack.

export interface ReportChoice {
  key: string;
  /** The report's number in the specification, from 1 to 31, or null for a publisher's own report. */
  number: number | null;
  name: string;
  description: string;
  reader: Reader;
}

export function toChoice(group: string, { id, name, description, reader }: Layout<unknown>): ReportChoice {
  const key = reportKey(group, id);
  return { key, number: numberOf(key), name, description, reader };
}

type Form = { code: string; parallelTo?: string };

/** The codes of an instrument and of its parallel form, if a test has both. */
export function parallelPairIn(forms: Form[]): [original: string, parallel: string] | null {
  for (const { code, parallelTo } of forms) {
    const original = forms.find((form) => form.code === parallelTo);
    if (original) return [original.code, code];
  }
  return null;
}

export function comparesForms({ sections }: Layout<CombinedSection>): boolean {
  return sections.some(({ type }) => type === 'parallelForms');
}

/** Lists the combined layouts that a test can have. The comparison of parallel forms is named after their codes. */
export function combinedLayoutsFor(forms: Form[]): Layout<CombinedSection>[] {
  const pair = parallelPairIn(forms);
  return combinedLayouts.flatMap((layout) => {
    if (!comparesForms(layout)) return layout;
    return pair ? { ...layout, name: `${pair.join('・')} 照合` } : [];
  });
}

export function combinedReports(forms: Form[]): ReportChoice[] {
  return combinedLayoutsFor(forms).map((layout) => toChoice(combinedGroup, layout));
}

export const groupReports = groupLayouts.map((layout) => toChoice(peopleGroup, layout));

export function findGroupLayout(key: string): GroupLayout | undefined {
  return groupLayouts.find(({ id }) => reportKey(peopleGroup, id) === key);
}

/** Whether a test lists this group report first. The others can be had all the same. */
export function isUsualGroupReport(
  test: { reports: string[]; offersGroupSummary: boolean },
  key: string,
): boolean {
  return key === groupSummaryKey ? test.offersGroupSummary : test.reports.includes(key);
}
