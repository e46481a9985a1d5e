/** What a column of a roster can hold: a field, or a part of one. */
export const roleLabels = {
  number: '番号',
  loginId: '受検者ID',
  name: '氏名',
  familyName: '氏名（姓）',
  givenName: '氏名（名）',
  middleName: '氏名（ミドルネーム）',
  kana: 'ふりがな',
  familyKana: 'ふりがな（姓）',
  givenKana: 'ふりがな（名）',
  birthDate: '生年月日',
  birthEra: '生年月日（元号）',
  birthYear: '生年月日（年）',
  birthMonth: '生年月日（月）',
  birthDay: '生年月日（日）',
  gender: '性別',
  verdict: '合否',
  email: 'メールアドレス',
  memo1: 'メモ1',
  memo2: 'メモ2',
} as const;

export type ColumnRole = keyof typeof roleLabels;
export const columnRoles = Object.keys(roleLabels) as ColumnRole[];

/** What the user says that columns hold, by their letters. It overrides the headings. */
export type ColumnChoices = Record<string, ColumnRole | 'none'>;

/** A column that has a heading or a value. */
export interface FileColumn {
  /** The column's letter as a spreadsheet shows it: `A`, `AB`. */
  letter: string;
  heading: string | null;
  /** Its first few values. */
  samples: string[];
  /** What the column is read as. Null when it is not read. */
  role: ColumnRole | null;
  /** What an unread column seems to hold. The roster is refused until the user has chosen for it. */
  suggestedRole: ColumnRole | null;
}

export function formatChoices(choices: ColumnChoices): string {
  return Object.entries(choices)
    .map((choice) => choice.join(':'))
    .join(',');
}

/** Reads `A:name,C:none`. Null if it is malformed, or names a column or a role twice. */
export function parseChoices(text: string): ColumnChoices | null {
  const choices: ColumnChoices = {};
  for (const choice of text.split(',').filter(Boolean)) {
    const [, letter, word] = /^([A-Z]{1,3}):(\w+)$/.exec(choice) ?? [];
    const role = word === 'none' ? word : columnRoles.find((known) => known === word);
    if (!letter || !role || letter in choices) return null;
    if (role !== 'none' && Object.values(choices).includes(role)) return null;
    choices[letter] = role;
  }
  return choices;
}

/** One column plays a role, so the column that was chosen for it before is no longer read. */
export function withChoice(choices: ColumnChoices, letter: string, role: ColumnRole | 'none'): ColumnChoices {
  const others = Object.entries(choices).map(([other, chosen]) => [other, chosen === role ? 'none' : chosen]);
  return { ...Object.fromEntries(others), [letter]: role };
}
