import type { CombinedSection, Layout } from './layout.ts';
import { combinedLayouts } from './layouts/combined.ts';
import { type GroupLayout, groupLayouts } from './layouts/group.ts';
import { combinedGroup, groupSummaryKey, numberOf, peopleGroup, reportKey } from './report-keys.ts';

// The reports that belong to no one pack.

export interface ReportChoice {
  key: string;
  /** From 1 to 31. Null for a publisher's own. */
  number: number | null;
  name: string;
  description: string;
}

export function toChoice(group: string, { id, name, description }: Layout<unknown>): ReportChoice {
  const key = reportKey(group, id);
  return { key, number: numberOf(key), name, description };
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

/** The layouts over all of a person's parts that a test can have. The comparison of two forms is named after them. */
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

export function offersGroupReport(
  test: { reports: string[]; offersGroupSummary: boolean },
  key: string,
): boolean {
  return key === groupSummaryKey ? test.offersGroupSummary : test.reports.includes(key);
}
