export const questionKinds = ['choice', 'text'] as const;

interface BaseQuestion {
  /** The id stays with its question when the survey is edited, so that answers never move to another question. */
  id: string;
  text: string;
  isRequired: boolean;
}

/** One question of the survey that follows a test's parts. */
export type SurveyQuestion =
  (BaseQuestion & { kind: 'choice'; choices: string[] }) | (BaseQuestion & { kind: 'text' });

export const surveyLimits = {
  questions: 20,
  choices: 10,
  textLength: 200,
  choiceLength: 100,
  answerLength: 1000,
};

/** One person's answer, with the question as it was worded then. A skipped question has no entry. */
export interface SurveyAnswer {
  id: string;
  question: string;
  answer: string;
}

/** One wording of a question. `number` is its place in the survey, or null once it is removed or reworded. */
export interface SurveyWording {
  id: string;
  text: string;
  number: number | null;
}

/** Lists the current questions, and then the removed and reworded ones that someone answered. */
export function wordingsOf(
  questions: SurveyQuestion[],
  answered: Omit<SurveyWording, 'number'>[],
): SurveyWording[] {
  const current = questions.map(({ id, text }, index) => ({ id, text, number: index + 1 }));
  const former = answered.filter(
    ({ id, text }) => !current.some((now) => now.id === id && now.text === text),
  );
  return [...current, ...former.map((wording) => ({ ...wording, number: null }))];
}

/** Gives the answers to store, in the questions' order, or null if they do not fit these questions. */
export function matchAnswers(
  questions: SurveyQuestion[],
  given: { id: string; answer: string }[],
): SurveyAnswer[] | null {
  const answerTo = new Map(given.filter(({ answer }) => answer !== '').map(({ id, answer }) => [id, answer]));
  const matched: SurveyAnswer[] = [];
  for (const question of questions) {
    const answer = answerTo.get(question.id);
    if (answer === undefined) {
      if (question.isRequired) return null;
      continue;
    }
    if (question.kind === 'choice' && !question.choices.includes(answer)) return null;
    matched.push({ id: question.id, question: question.text, answer });
  }
  return matched.length === answerTo.size ? matched : null;
}
