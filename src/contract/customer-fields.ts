import { z } from 'zod';
import { fieldKeyPattern, fieldLimits, fieldTypes } from '../domain/fields/field.ts';
import { choiceKey } from '../domain/fields/read-value.ts';
import { defineCalls } from './call.ts';
import { flag, oneOf, requiredText } from './fields.ts';

const keyMessage = `キーは、英字で始まる${fieldLimits.keyLength}文字以内の半角英数字（_ と - も使えます）で入力してください。`;
const key = z
  .string(keyMessage)
  .max(fieldLimits.keyLength, { error: keyMessage, abort: true })
  .regex(fieldKeyPattern, keyMessage);

const choice = requiredText('選択肢', fieldLimits.textLength);
const choicesMessage = `選択肢は${fieldLimits.choices}個まで登録できます。それより多い場合は、種類を「文字」にしてください。`;
const choicesTypeMessage = 'choices には、選択肢の配列を指定してください。';
const renamesMessage = `renamedChoices には、from と to の組を${fieldLimits.choices}個まで指定してください。`;

const definition = z
  .object({
    key,
    name: requiredText('項目名', fieldLimits.nameLength),
    type: oneOf('type', fieldTypes),
    choices: z.array(choice, choicesTypeMessage).max(fieldLimits.choices, choicesMessage).optional(),
    /** Whether viewers, such as interviewers, see the field and its values. */
    isShownToViewers: flag('isShownToViewers').default(false),
    /** Gives everyone who has the value `from` the choice `to`. */
    renamedChoices: z
      .array(z.object({ from: choice, to: choice }, renamesMessage), renamesMessage)
      .max(fieldLimits.choices, renamesMessage)
      .optional(),
  })
  .superRefine(({ type, choices = [], renamedChoices = [] }, context) => {
    // A list that is past its limit has been refused, and is not searched.
    if (Math.max(choices.length, renamedChoices.length) > fieldLimits.choices) return;
    const refuse = (path: string[], message: string): void =>
      context.addIssue({ code: 'custom', path, message });

    if (type === 'choice' && choices.length === 0) refuse(['choices'], '選択肢を1つ以上入力してください。');
    if (type !== 'choice' && choices.length > 0) {
      refuse(['choices'], 'choices は、type が choice の項目にだけ指定してください。');
    }
    const keys = choices.map(choiceKey);
    const repeated = choices.find((text, index) => keys.indexOf(choiceKey(text)) !== index);
    if (repeated) refuse(['choices'], `選択肢「${repeated}」が重複しています。どちらかを削除してください。`);
    if (renamedChoices.some(({ to }) => !choices.includes(to))) {
      refuse(['renamedChoices'], 'renamedChoices の to には、choices にある選択肢を指定してください。');
    }
  });

export type FieldDefinition = z.output<typeof definition>;

const field = z.object({
  key: z.string(),
  name: z.string(),
  type: z.enum(fieldTypes),
  choices: z.array(z.string()).optional(),
  isShownToViewers: z.boolean(),
});

const fieldList = z.object({ fields: z.array(field) });
const fieldsMessage = `項目は${fieldLimits.fields}個まで登録できます。`;

/** One person's values by key: a string, a number, or a date as `YYYY-MM-DD`. A blank is an absent key. */
export const fieldValues = z.record(z.string(), z.union([z.string(), z.number()]));

const changesMessage = `fields には、項目のキーと値（文字列、数値、null）の組を${fieldLimits.fields}個まで指定してください。`;

/** Values to set by key. Null or an empty text clears one, and a key that is left out keeps its value. */
export const fieldChanges = z
  .record(key, z.union([z.string(), z.number(), z.null()], changesMessage), changesMessage)
  .refine((changes) => Object.keys(changes).length <= fieldLimits.fields, changesMessage);

export const fieldCalls = defineCalls({
  listFields: {
    summary: "A customer's own fields, in order. A viewer gets only those that are shown to viewers",
    method: 'GET',
    path: '/customers/:id/fields',
    access: 'tests.read',
    audit: null,
    output: fieldList,
  },
  setFields: {
    summary:
      "Replace a customer's own fields. It is refused if values would be lost, unless `discardsValues` is set",
    method: 'PUT',
    path: '/customers/:id/fields',
    access: 'examinees.edit',
    audit: 'fields.changed',
    body: z.object({
      fields: z
        .array(definition, 'fields には、項目の配列を指定してください。')
        .max(fieldLimits.fields, fieldsMessage),
      /** Confirms deleting the values of a field or a choice that is left out, and those that a new type cannot hold. */
      discardsValues: flag('discardsValues').default(false),
      /** The fields that the caller read. If the stored ones differ, the call is an edit conflict. */
      expectedFields: z.array(field).max(fieldLimits.fields, fieldsMessage).optional(),
    }),
    output: fieldList,
    work: 'bulk',
  },
});
