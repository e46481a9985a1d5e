export const questionKinds = ['choice', 'text'] as const;

interface Asked {
  /** Stays with a question when the list is edited, so that answers never move to another. */
  id: string;
  text: string;
  isRequired: boolean;
}

/** One question of the short questionnaire that follows a test's parts. */
export type SurveyQuestion = (Asked & { kind: 'choice'; choices: string[] }) | (Asked & { kind: 'text' });

export const surveyLimits = {
  questions: 20,
  choices: 10,
  textLength: 200,
  choiceLength: 100,
  answerLength: 1000,
};

/** What one person said, with the question as it was worded then. A skipped question has no entry. */
export interface SurveyAnswer {
  id: string;
  question: string;
  answer: string;
}

/** A question in one wording, with its place in the questionnaire, or null if it is no longer asked so. */
export interface Wording {
  id: string;
  text: string;
  number: number | null;
}

/** Today's questions, and then the removed and reworded ones that someone answered. */
export function wordingsOf(questions: SurveyQuestion[], answered: Omit<Wording, 'number'>[]): Wording[] {
  const current = questions.map(({ id, text }, index) => ({ id, text, number: index + 1 }));
  const former = answered.filter(
    ({ id, text }) => !current.some((now) => now.id === id && now.text === text),
  );
  return [...current, ...former.map((wording) => ({ ...wording, number: null }))];
}

/** The answers to store, in the questions' order, or null if they are not answers to these questions. */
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
