import { z } from 'zod';
import { renameReasons, ties } from '../domain/examinees/editing.ts';
import { hasAny } from '../domain/fields/field.ts';
import { withoutHonorific } from '../domain/japanese/names.ts';
import { foldWidth, isHiragana, toHiragana } from '../domain/japanese/text.ts';
import { defineCalls } from './call.ts';
import { fieldChanges, fieldValues } from './customer-fields.ts';
import { examineeFilterFields, flags } from './examinees.ts';
import {
  asOf,
  date,
  email,
  examineeIds,
  flag,
  longText,
  optionalText,
  requiredText,
  version,
} from './fields.ts';

const verdict = z.literal(
  [0, 1, 2],
  '合否は 0（未指定）、1（合格）、2（不合格）のいずれかで指定してください。',
);
const gender = z.literal([0, 1, 2], '性別は 0（未指定）、1（男性）、2（女性）のいずれかで指定してください。');
const maxMemoLength = 1000;
const kana = optionalText('ふりがな')
  .transform(toHiragana)
  .refine((typed) => typed === '' || isHiragana(typed), 'ふりがなは、ひらがなかカタカナで入力してください。');

const details = z.object({
  testId: z.string(),
  number: z.number(),
  loginId: z.string(),
  /** The roster's name and reading. */
  name: z.string().nullable(),
  kana: z.string().nullable(),
  typedName: z
    .object({ familyName: z.string(), givenName: z.string(), familyKana: z.string(), givenKana: z.string() })
    .nullable(),
  birthDate: z.string().nullable(),
  gender,
  email: z.string().nullable(),
  verdict,
  memo1: z.string().nullable(),
  memo2: z.string().nullable(),
  fields: fieldValues,
  /** What ties the seat to its present person. With any tie, a new name needs `renameReason`. */
  ties: z.array(z.enum(ties)),
  version: z.number(),
});

export type ExamineeDetails = z.output<typeof details>;

const review = z.object({
  /** These count the chosen examinees who have not finished, and those who already have a pass or fail. */
  unfinishedCount: z.number(),
  decidedCount: z.number(),
  flaggedCount: z.number(),
  /** The first 200 examinees with a response flag, by seat number. */
  flagged: z.array(
    z.object({ id: z.string(), number: z.number(), loginId: z.string(), name: z.string().nullable(), flags }),
  ),
});

export type Review = z.output<typeof review>;

export const examineeEditCalls = defineCalls({
  addExaminee: {
    summary: "Put one person in a test's next blank seat, and get their personal link. It sends no mail",
    method: 'POST',
    path: '/tests/:id/examinees',
    access: 'examinees.invite',
    audit: 'examinee.added',
    body: z.object({
      name: requiredText('氏名').transform(withoutHonorific),
      kana,
      birthDate: date('生年月日').nullish(),
      gender: gender.default(0),
      email: email.nullish(),
      memo1: longText('メモ1', maxMemoLength).optional(),
      memo2: longText('メモ2', maxMemoLength).optional(),
      fields: fieldChanges.optional(),
      /** Lets the person take a seat whose ID or link was handed out, when no other is blank. */
      voidsHandedOut: flag('voidsHandedOut').optional(),
    }),
    output: z.object({
      id: z.string(),
      number: z.number(),
      loginId: z.string(),
      url: z.string(),
      /** The ID that the seat had while it was blank. It no longer signs in. */
      voidedLoginId: z.string(),
    }),
    status: 201,
  },
  getExamineeDetails: {
    summary: "An examinee's details, for editing",
    method: 'GET',
    path: '/examinees/:id/details',
    access: 'examinees.edit',
    audit: 'examinee.detailsViewed',
    output: details,
  },
  updateExaminee: {
    summary: "Replace an examinee's details",
    method: 'PUT',
    path: '/examinees/:id/details',
    access: 'examinees.edit',
    audit: 'examinee.updated',
    body: z.object({
      // `loginIdFault` checks the ID's form, because the rule depends on the stored ID.
      loginId: z
        .string('入力してください')
        .max(1000, { error: '受検者IDが長すぎます。20文字以内の英数字にしてください。', abort: true })
        .overwrite(foldWidth),
      name: optionalText('氏名').transform(withoutHonorific),
      kana,
      birthDate: date('生年月日').nullable(),
      gender,
      email: email.nullable(),
      verdict,
      memo1: longText('メモ1', maxMemoLength),
      memo2: longText('メモ2', maxMemoLength),
      /** A field that is left out keeps its value, unless the seat passes to another person. */
      fields: fieldChanges.optional(),
      /** With `otherPerson` the body describes a new person, and a `loginId` that was not changed is generated anew. */
      renameReason: z.enum(renameReasons).optional(),
      version,
    }),
  },
  listExamineeIds: {
    summary: "The ids of all of a test's examinees who match the list's filters",
    method: 'GET',
    path: '/tests/:id/examinee-ids',
    access: 'examinees.edit',
    audit: null,
    query: z.object(examineeFilterFields),
    output: z.object({ ids: z.array(z.string()), asOf: z.string() }),
  },
  reviewExaminees: {
    summary: 'What to know before passing or failing the chosen examinees. It changes nothing',
    method: 'POST',
    path: '/tests/:id/examinee-reviews',
    access: 'examinees.edit',
    audit: 'examinees.reviewed',
    isRepeatable: true,
    body: z.object({ examineeIds }),
    output: review,
  },
  changeExaminees: {
    summary: 'Give the chosen examinees the same pass or fail, memo or field values. What is left out stays',
    method: 'PATCH',
    path: '/tests/:id/examinees',
    access: 'examinees.edit',
    audit: 'examinees.changed',
    body: z
      .object({
        examineeIds,
        asOf,
        verdict: verdict.optional(),
        memo1: longText('メモ1', maxMemoLength).optional(),
        memo2: longText('メモ2', maxMemoLength).optional(),
        fields: fieldChanges.optional(),
      })
      .refine(
        ({ verdict, memo1, memo2, fields = {} }) =>
          [verdict, memo1, memo2].some((change) => change !== undefined) || hasAny(fields),
        '変更する項目（合否、メモ1、メモ2、独自の項目）を1つ以上指定してください。',
      ),
    output: z.object({ total: z.number() }),
  },
});
