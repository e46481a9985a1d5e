import { z } from 'zod';
import { passwordFault, passwordMessage } from '../domain/access/password-rule.ts';
import { foldedText } from './fields.ts';

export const loginId = foldedText('ログインID', 1000).pipe(
  z.string().regex(/^[A-Za-z0-9]{4,8}$/, 'ログインIDは半角英数4文字以上8文字以下で入力してください。'),
);

const givenPassword = z.string({ error: 'パスワードは必須です' }).min(1, 'パスワードは必須です');

// The fields for signing in. They skip the rules for new IDs and passwords.
export const typedLoginId = foldedText('ログインID', 100);
export const typedPassword = givenPassword.max(1000, 'パスワードは1,000文字以内で入力してください。');
export const typedCode = foldedText('確認コード', 100);

/** This field accepts a passphrase too. Whether the operator allows one is checked when the password is stored. */
export const newPassword = givenPassword.pipe(
  z.string().refine((typed) => !passwordFault(typed, { allowsPassphrases: true }), passwordMessage),
);
