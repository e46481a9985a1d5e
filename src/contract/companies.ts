import { z } from 'zod';
import { parsePostcode, prefectures } from '../domain/japanese/address.ts';
import { loginId, newPassword } from './credentials.ts';
import { email, foldedText, optionalText, requiredText } from './fields.ts';

// The fields that partners and customers have in common.

/** Makes a field optional: blank text is accepted, and any other text must pass the field's own rules. */
function blankOr(label: string, field: z.ZodType<string, string>): z.ZodDefault<z.ZodType<string, string>> {
  return z
    .string(`${label}は文字列で入力してください。`)
    .transform((typed, context) => {
      if (typed.trim() === '') return '';
      const { data, error } = field.safeParse(typed);
      if (error) context.addIssue({ code: 'custom', message: error.issues[0]?.message });
      return data ?? z.NEVER;
    })
    .default('');
}

export const postcode = foldedText('郵便番号', 20)
  .transform(parsePostcode)
  .pipe(z.string('郵便番号は3桁と4桁の数字で入力してください。（例：100-0001）'));

const prefecture = z
  .string()
  .refine((name) => prefectures.includes(name), '都道府県は「東京都」のような正式な名前で指定してください。');

export const companyName = requiredText('企業名');

export const addressFields = {
  postcode: blankOr('郵便番号', postcode),
  prefecture: blankOr('都道府県', prefecture),
  address1: optionalText('住所'),
  address2: optionalText('建物名'),
  phone: optionalText('電話番号'),
  fax: optionalText('FAX番号'),
};

export const contactFields = {
  contactName: requiredText('担当者氏名'),
  contactEmail: email,
  contactPhone: optionalText('担当者電話番号'),
  secondContactName: optionalText('副担当者氏名'),
  secondContactEmail: blankOr('メールアドレス', email),
};

/** A company is registered together with its first owner's account. */
export const newCredentials = { loginId, password: newPassword };

/** The credentials of the company's first owner, in an edit. An omitted login ID or a blank password is not changed. */
export const changedCredentials = {
  loginId: loginId.optional(),
  /** The login ID that the caller read. Replacing an ID that has changed since is an edit conflict. */
  expectedLoginId: z.string().optional(),
  password: blankOr('パスワード', newPassword),
};

/** The output for `addressFields` and `contactFields`, with what an edit needs. */
export const companyDetails = z.object({
  id: z.string(),
  version: z.number(),
  name: z.string(),
  owner: z.object({ id: z.string(), loginId: z.string(), name: z.string() }),
  postcode: z.string(),
  prefecture: z.string(),
  address1: z.string(),
  address2: z.string(),
  phone: z.string(),
  fax: z.string(),
  contactName: z.string(),
  contactEmail: z.string(),
  contactPhone: z.string(),
  secondContactName: z.string(),
  secondContactEmail: z.string(),
});
