import { z } from 'zod';
import { surveyLimits as limits, type SurveyQuestion } from '../domain/tests/survey.ts';
import { flag, foldedText, longText, requiredText } from './fields.ts';

const areDistinct = (texts: string[]): boolean => new Set(texts).size === texts.length;
const choicesMessage = `選択肢は2個から${limits.choices}個まで入力してください。`;
const questionsMessage = `アンケートの質問は1問から${limits.questions}問まで登録してください。`;

const fields = {
  id: foldedText('質問のID', 40),
  text: requiredText('質問文', limits.textLength),
  isRequired: flag('回答の必須化').default(false),
};

const choices = z
  .array(requiredText('選択肢', limits.choiceLength), choicesMessage)
  .min(2, choicesMessage)
  .max(limits.choices, choicesMessage)
  .refine(areDistinct, '同じ選択肢が重複しています。別の言葉にしてください。');

const question = z.discriminatedUnion(
  'kind',
  [
    z.object({ ...fields, kind: z.literal('choice'), choices }),
    z.object({ ...fields, kind: z.literal('text') }),
  ],
  '質問の kind は choice か text で指定してください。',
);

export const survey = z
  .array(question, questionsMessage)
  .min(1, questionsMessage)
  .max(limits.questions, questionsMessage)
  .refine(
    (questions) => areDistinct(questions.map(({ id }) => id)),
    '質問のIDが重複しています。質問ごとに別のIDを指定してください。',
  ) satisfies z.ZodType<SurveyQuestion[]>;

const storedFields = { id: z.string(), text: z.string(), isRequired: z.boolean() };

export const storedSurvey = z.array(
  z.discriminatedUnion('kind', [
    z.object({ ...storedFields, kind: z.literal('choice'), choices: z.array(z.string()) }),
    z.object({ ...storedFields, kind: z.literal('text') }),
  ]),
);

const answersMessage = `answers は、質問の id と answer の組を${limits.questions}個まで並べて指定してください。`;

/** The examinee's answers. A choice is given as its text, and a blank answer skips the question. */
export const surveyAnswers = z
  .array(
    z.object({ id: fields.id, answer: longText('アンケートの回答', limits.answerLength) }, answersMessage),
    answersMessage,
  )
  .max(limits.questions, answersMessage)
  .refine((answers) => areDistinct(answers.map(({ id }) => id)), '同じ質問への回答が重複しています。');

export const storedAnswers = z.array(z.object({ id: z.string(), question: z.string(), answer: z.string() }));
