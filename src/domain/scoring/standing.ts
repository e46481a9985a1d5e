import { at, tolerance } from '../arrays.ts';
import type { Pack } from '../instruments/pack.ts';
import { hasPointsKey, hasRightAnswers } from '../instruments/questions.ts';
import { givesPriorities, rawRangesOf } from '../models/models.ts';
import { toOneDecimal } from './shown-score.ts';

export const standings = ['low', 'middle', 'high'] as const;
export type Standing = (typeof standings)[number];

// The default cuts are shares of the raw range. On five choices they fall at 2.5 and 3.5.
const defaultRawCuts = [3 / 8, 5 / 8];

function standingAt(value: number, cuts: number[]): Standing {
  return at(standings, cuts.filter((cut) => value >= cut - tolerance).length);
}

/** For each scale, which of its `texts` apply. A value on a cut takes the higher one. */
export function standingsOf(
  pack: Pack,
  { raw, scores }: { raw: Record<string, number>; scores: number[] | null },
): Standing[] {
  if (scores) return scores.map((score) => standingAt(toOneDecimal(score), pack.textCuts));
  return rawRangesOf(pack).map(({ min, max }, index) => {
    const { id, rawCuts } = at(pack.scales, index);
    return standingAt(raw[id] ?? min, rawCuts ?? defaultRawCuts.map((share) => min + share * (max - min)));
  });
}

/** Labels the standings. Only standard scores compare people, so the other labels describe the answers. */
export function standingLabelsOf(pack: Pack, isRaw: boolean): Record<Standing, string> {
  if (givesPriorities(pack)) return { low: '後に回る', middle: '中間', high: '優先する' };
  if (!isRaw) return { low: '低め', middle: '中程度', high: '高め' };
  if (hasPointsKey(pack) || pack.scales.some(({ rawCuts }) => rawCuts)) {
    return { low: '下の区分', middle: '中の区分', high: '上の区分' };
  }
  return hasRightAnswers(pack)
    ? { low: '正答4割未満', middle: '正答5割前後', high: '正答6割超' }
    : { low: '当てはまらない寄り', middle: '中間', high: '当てはまる寄り' };
}

type Ranked = { ranking: string[]; scores: number[] | null };

/** Gives the ranking. Of priorities, it keeps only the scales above 50 (`side` 1) or below 50 (`side` −1). */
export function rankedOn(side: 1 | -1, pack: Pack, { ranking, scores }: Ranked): string[] {
  if (!scores || !givesPriorities(pack)) return ranking;
  const scalesOnSide = pack.scales.filter(
    (_, index) => Math.sign(toOneDecimal(at(scores, index)) - 50) === side,
  );
  return ranking.filter((id) => scalesOnSide.some((scale) => scale.id === id));
}

/** Gives the top three scales at most, because the first place alone changes too easily between sittings. */
export function topIdsOf(pack: Pack, score: Ranked): string[] {
  return rankedOn(1, pack, score).slice(0, 3);
}
