// A key is a report's group and its layout's id: `PFS:profile`. A pack's code is upper case, so it is never one of these two.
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

/** The one report that a flag of the test offers, and not its list of reports. */
export const groupSummaryKey = reportKey(peopleGroup, 'distributions');

export function numberedIdsOf(code: string): string[] | undefined {
  return numbered.get(code);
}

export function numberOf(key: string): number | null {
  return numberedKeys.indexOf(key) + 1 || null;
}

/** A report may be named by its number as well as by its key. */
export function toReportKey(given: string): string {
  return (/^\d+$/.test(given) && numberedKeys[Number(given) - 1]) || given;
}
