export interface PasswordRule {
  allowsPassphrases: boolean;
}

const password = /^(?=.*[A-Z])(?=.*[a-z])(?=.*\d)[A-Za-z0-9]{8,15}$/;
const passphrase = /^(?=.*\S)[^\p{Cc}\p{Cs}]{16,128}$/u;

export const passwordMessage =
  'パスワードは半角8文字以上、半角15文字以内。英大文字・英小文字・数字を最低1文字ずつ含めてください。';

/** Gives the message for a new password that breaks the rule, and otherwise undefined. */
export function passwordFault(typed: string, { allowsPassphrases }: PasswordRule): string | undefined {
  if (password.test(typed)) return undefined;
  if (!allowsPassphrases) return passwordMessage;
  if (passphrase.test(typed)) return undefined;
  return `${passwordMessage}16文字以上128文字以内のパスフレーズも使えます。`;
}
