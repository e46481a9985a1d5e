import { at, sum } from '../arrays.ts';
import { formatOf } from '../formats/formats.ts';
import type { Pack } from '../instruments/pack.ts';
import { pointsKeyOf } from '../instruments/questions.ts';
import { z90 } from './standard-scores.ts';

// The SD of one answer's error, as a share of the points between its question's lowest and highest choice.

/** No answer can vary by more than half its range. For a number right this is the binomial error at its widest. */
const widestError = 1 / 2;

/** A rating is assumed to be off by one step of five choices. docs/authoring/scoring.md sets this against real data. */
const ratingError = 1 / 4;

/**
 * Half the width of each raw score's assumed 90% band, as a share of the scale's range. It follows from the
 * questions alone, with their errors taken as independent, so it needs no norm.
 */
export function assumedBandShares(pack: Pack): number[] {
  const key = pointsKeyOf(pack);
  return pack.scales.map(({ id }) => {
    const questions = key.flatMap(({ [id]: worth }, index) => {
      if (!worth) return [];
      const item = at(pack.items, index);
      const format = formatOf(item);
      const isRating = !format.hasRightAnswer && !format.hasOwnPoints(item);
      const range = Math.max(...worth) - Math.min(...worth);
      return { range, error: range * (isRating ? ratingError : widestError) };
    });
    const error = Math.hypot(...questions.map((question) => question.error));
    return (z90 * error) / sum(questions.map(({ range }) => range));
  });
}
