// A report's key joins its group and its layout's id: `PFS:profile`. The group is a pack's code or one of these two,
// which cannot clash with a code because codes are upper case.
export const combinedGroup = 'combined';
export const peopleGroup = 'group';

/** The specification asks for 31 reports in nine groups, which programs name by number. This order gives the numbers. */
const numbered = new Map([
  ['PFS', ['profile', 'interview', 'feedback', 'fit', 'stress', 'manager']],
  ['BA-J3', ['profile', 'interview', 'feedback', 'fit']],
  ['BIG5', ['profile', 'interview', 'feedback']],
  ['EQ', ['profile', 'interview', 'feedback']],
  ['BMS', ['profile', 'feedback']],
  ['NLP', ['profile', 'feedback']],
  ['BRAND', ['profile', 'feedback']],
  [combinedGroup, ['summary', 'parallel', 'answers', 'onboarding']],
  [peopleGroup, ['distributions', 'comparison', 'fitList', 'teamMap', 'fairness']],
]);

export function reportKey(group: string, id: string): string {
  return `${group}:${id}`;
}

export const numberedKeys = [...numbered].flatMap(([group, ids]) => ids.map((id) => reportKey(group, id)));

export const summaryKey = reportKey(combinedGroup, 'summary');

/** The group summary is marked as usual by the test's `offersGroupSummary` setting, and not by its list of reports. */
export const groupSummaryKey = reportKey(peopleGroup, 'distributions');

export function numberedIdsOf(code: string): string[] | undefined {
  return numbered.get(code);
}

export function numberOf(key: string): number | null {
  return numberedKeys.indexOf(key) + 1 || null;
}

/** Turns a report's number into its key. Anything else is returned as it is. */
export function toReportKey(given: string): string {
  return (/^\d+$/.test(given) && numberedKeys[Number(given) - 1]) || given;
}
