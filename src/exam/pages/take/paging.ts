import type { Sitting } from '../../saving/open-sittings.ts';
import type { Answers } from '../../saving/save-queue.ts';
import type { Addresses } from '../../visit/addresses.ts';

export type Question = Sitting['questions'][number];

export function mayBeSkipped(questions: Question[] = []): boolean {
  return questions.some(({ mayBeBlank }) => mayBeBlank);
}

export function choicesOf({ questions, choices }: Sitting, number: number): string[] {
  const question = questions[number - 1];
  return (question && 'choices' in question && question.choices) || choices;
}

export function splitIntoPages({
  questions,
  pageSizes,
}: Pick<Sitting, 'questions' | 'pageSizes'>): Question[][] {
  const remaining = [...questions];
  return pageSizes.map((size) => remaining.splice(0, size));
}

export function unanswered(questions: Question[], answers: Answers): Question[] {
  return questions.filter(({ number }) => answers[number] === undefined);
}

/**
 * The page (from 1) with the first unanswered question, or else the last. A person can go beyond it only if
 * the questions may be skipped.
 */
export function furthestPage(pages: Question[][], answers: Answers): number {
  const index = pages.findIndex((questions) => unanswered(questions, answers).length > 0);
  return index === -1 ? pages.length : index + 1;
}

/** The question after the last answered one. Blanks before it were skipped on purpose. */
function nextQuestion(questions: Question[], answers: Answers): Question | undefined {
  return questions[questions.findLastIndex(({ number }) => answers[number] !== undefined) + 1];
}

/** The page (from 1) on which a resumed sitting opens. */
function resumePage(pages: Question[][], answers: Answers): number {
  if (!mayBeSkipped(pages[0])) return furthestPage(pages, answers);
  const next = nextQuestion(pages.flat(), answers);
  return next ? pages.findIndex((questions) => questions.includes(next)) + 1 : pages.length;
}

/** The question to focus on a half-answered page. It is a skipped one only if that must be answered to go on. */
export function resumeQuestion(questions: Question[], answers: Answers): Question | undefined {
  const blanks = unanswered(questions, answers);
  if (blanks.length === questions.length) return undefined;
  return nextQuestion(questions, answers) ?? (mayBeSkipped(questions) ? undefined : blanks[0]);
}

/** The address of the page on which the person left off. */
export function resumeAddress(to: Addresses, sitting: Sitting): string {
  return to.take(sitting.part.id, resumePage(splitIntoPages(sitting), sitting.queue.getState().answers));
}
