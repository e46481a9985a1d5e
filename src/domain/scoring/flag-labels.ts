import type { ResponseFlag } from './profile.ts';

export const flagLabels: Record<ResponseFlag, string> = {
  lowConsistency: '一貫性が低い',
  checkConsistency: '一貫性がやや低い',
  sameInARow: '同じ回答が連続',
  mostlyNeutral: '中立の回答が多い',
  oneSided: '回答が片側に集中',
  manyUnanswered: '未回答が多い',
  tooFast: '回答時間が短い',
};

/** Lists the remarks that are shown with a result: a time-out, and then its response flags. */
export function remarksOn(result: { score: { flags: ResponseFlag[] }; isTimedOut?: boolean }): string[] {
  const flags = result.score.flags.map((flag) => flagLabels[flag]);
  return result.isTimedOut ? ['時間切れ', ...flags] : flags;
}
