import { at, sum, tolerance } from '../arrays.ts';
import { drawOfForm, formCountOf, givenItems } from '../delivery/deliveries.ts';
import { formatOf, type Item } from '../formats/formats.ts';
import type { Answers, Draw, Pack } from '../instruments/pack.ts';
import type { Faults } from '../instruments/pack-error.ts';
import { chosenValues, pointsKeyOf } from '../instruments/questions.ts';
import type { Model, RawRange } from './model.ts';

const leastAnsweredShare = 0.8;

/** A blank earns 0 where there is a right answer. Anywhere else it is missing. */
const blankPoints = (item: Item): 0 | null => (formatOf(item).hasRightAnswer ? 0 : null);

/** For each scale, the points that each of its questions earned. */
export function earnedPoints(pack: Pack, answers: Answers, draw?: Draw): (number | null)[][] {
  const given = givenItems(pack, draw);
  const key = pointsKeyOf(pack, draw);
  const values = chosenValues(pack, answers, draw);
  return pack.scales.map(({ id }) =>
    key.flatMap(({ [id]: worth }, index) => {
      if (!worth) return [];
      const value = values[index];
      return value ? at(worth, value - 1) : blankPoints(at(given, index).item);
    }),
  );
}

function scoreBy(combine: (answered: number[], questionCount: number) => number): Model['score'] {
  return (pack, answers, draw) => {
    const raw = earnedPoints(pack, answers, draw).map((earned) => {
      const answered = earned.filter((value) => value !== null);
      const isEnough = answered.length >= leastAnsweredShare * earned.length - tolerance;
      return isEnough ? combine(answered, earned.length) : null;
    });
    return { raw, consistency: null };
  };
}

function* unmeasuredScales(pack: Pack): Faults {
  const key = pointsKeyOf(pack);
  for (const [index, { id }] of pack.scales.entries()) {
    if (!key.some((worth) => new Set(worth[id]).size > 1)) {
      const message = `尺度「${id}」の得点を決める設問がありません。設問を追加するか、尺度を削除してください。`;
      yield { path: `scales[${index}]`, message };
    }
  }
}

function rangesOfSums(pack: Pack): RawRange[] {
  const keys = Array.from({ length: formCountOf(pack) }, (_, index) =>
    pointsKeyOf(pack, drawOfForm(pack, index + 1)),
  );
  return pack.scales.map(({ id }) => {
    const possible = pack.items.map((item, index) => {
      const worth = keys.flatMap((key) => key[index]?.[id] ?? 0);
      return blankPoints(item) === 0 ? [0, ...worth] : worth;
    });
    return {
      min: sum(possible.map((worth) => Math.min(...worth))),
      max: sum(possible.map((worth) => Math.max(...worth))),
    };
  });
}

/** A scale's score is the sum of its points. With a few blanks, the sum is scaled up to the full number of questions. */
export const points: Model = {
  givesPriorities: false,
  faults: unmeasuredScales,
  score: scoreBy((answered, questionCount) => sum(answered) * (questionCount / answered.length)),
  ranges: rangesOfSums,
};

/** A scale's score is the mean of its ratings, so it lies between the first and the last choice. */
export const mean: Model = {
  givesPriorities: false,
  faults: unmeasuredScales,
  score: scoreBy((answered) => sum(answered) / answered.length),
  ranges: ({ scales, choices }) => scales.map(() => ({ min: 1, max: choices.length })),
};
