import { givenItems } from '../delivery/deliveries.ts';
import { formatOf, type Question } from '../formats/formats.ts';
import type { Answers, Draw, Pack } from './pack.ts';
import type { Points } from './pack-fields.ts';

// Facts about a pack or one of its sittings, gathered from the formats of its items.

/** Whether a publisher's key of points replaces the items' own scoring. */
export function hasPointsKey({ items }: Pick<Pack, 'items'>): boolean {
  return items.some((item) => formatOf(item).hasOwnPoints(item));
}

export function hasRightAnswers({ items }: Pack): boolean {
  return items.some((item) => formatOf(item).hasRightAnswer);
}

export function comparesScales({ items }: Pack): boolean {
  return items.some((item) => formatOf(item).comparesScales);
}

/** The choice labels that all questions share. Items with right answers have none, even if their choices are alike. */
export function responseLabels(pack: Pack): string[] {
  return hasRightAnswers(pack) ? [] : pack.choices;
}

/** The midpoint is the answer that leans neither way. With an even number of choices it lies between two. */
export function midpoint(pack: Pack): number {
  return (pack.choices.length + 1) / 2;
}

export function questionsOf(pack: Pack, draw?: Draw): Question[] {
  return givenItems(pack, draw).map(({ item, variant }, index) => {
    const format = formatOf(item);
    const question = { number: index + 1, ...format.show(item, variant) };
    return format.hasRightAnswer ? { ...question, mayBeBlank: true } : question;
  });
}

export function choiceCountsOf(pack: Pack, draw?: Draw): number[] {
  return givenItems(pack, draw).map(
    ({ item, variant }) => formatOf(item).choicesOf(item, variant, pack).length,
  );
}

/** The points that each choice of each question earns. */
export function pointsKeyOf(pack: Pack, draw?: Draw): Points[] {
  return givenItems(pack, draw).map(({ item, variant }) => formatOf(item).pointsOf(item, variant, pack));
}

/** The chosen values in question order, with null where the answer is none of the question's choices. */
export function chosenValues(pack: Pack, answers: Answers, draw?: Draw): (number | null)[] {
  return choiceCountsOf(pack, draw).map((count, index) => {
    const value = answers[index + 1] ?? 0;
    return Number.isInteger(value) && value >= 1 && value <= count ? value : null;
  });
}

/** The numbers of the questions that still need an answer. One with a right answer may be handed in blank. */
export function unansweredQuestions(pack: Pack, answers: Answers): number[] {
  const values = chosenValues(pack, answers);
  return givenItems(pack).flatMap(({ item }, index) =>
    values[index] === null && !formatOf(item).hasRightAnswer ? index + 1 : [],
  );
}
