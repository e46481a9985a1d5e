import { z } from 'zod';
import { type Faults, missing, unknownScale } from '../instruments/pack-error.ts';
import { list, type Points, text } from '../instruments/pack-fields.ts';
import type { ItemCheck } from './format.ts';

// Schemas, checks and texts that several formats share.

/** The number of answers that raises a response flag. Null turns the flag off. */
export const answerCount = z.int().min(1).nullable().optional();
export const sameInARow = z.int().min(2).nullable().optional();
export const secondsPerQuestion = z.number().min(0).max(600);

/** The labels of an ordered response scale, such as "not at all" to "very much". */
export const orderedChoices = list(text(20), 2, 9);

export const orderedThresholds = z.strictObject({
  sameInARow,
  neutralAnswers: answerCount,
  oneSidedAnswers: answerCount,
  secondsPerQuestion: secondsPerQuestion.default(2),
});

export const noRightAnswer = '正解や不正解はありません。感じたとおりにお答えください。';
export const answerAll = 'ページ内のすべての設問に答えると、次へ進めます。';

export function shareOf(items: unknown[], fraction: number): number {
  return Math.ceil(items.length * fraction);
}

export function pointsOn(
  scale: string | undefined,
  choices: string[],
  pointsOf: (value: number) => number,
): Points {
  return scale ? { [scale]: choices.map((_, index) => pointsOf(index + 1)) } : {};
}

/** An item must name its scale, unless a key of points says what it counts for. */
export function* faultyScale(id: string | undefined, { pack, path, hasKey }: ItemCheck): Faults {
  if (id) yield* unknownScale(pack, `${path}.scale`, id);
  else if (!hasKey) yield missing(`${path}.scale`);
}

export function* faultyPoints(
  points: Points | undefined,
  choices: string[],
  { pack, path }: ItemCheck,
): Faults {
  if (!points) {
    const message =
      '配点を使うときは、すべての設問に配点を指定してください。採点しない設問は、尺度も点もない空の配点にします。';
    yield { path: `${path}.points`, message };
  }
  for (const [id, values] of Object.entries(points ?? {})) {
    yield* unknownScale(pack, `${path}.points.${id}`, id);
    if (values.length !== choices.length) {
      const message = `配点が${values.length}件です。選択肢の数の${choices.length}件に合わせてください。`;
      yield { path: `${path}.points.${id}`, message };
    }
  }
}
