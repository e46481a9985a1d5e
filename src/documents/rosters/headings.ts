import { searchKey } from '../../domain/japanese/text.ts';
import type { ColumnRole } from '../../domain/rosters/columns.ts';

/** A heading may also name a memo without saying which of the two it is. */
export type Role = ColumnRole | 'memo';

const readings = [
  'ふりがな',
  'かな',
  'よみがな',
  'よみ',
  '読み',
  '読みがな',
  '読み仮名',
  '振り仮名',
  '読み方',
  'kana',
  'furigana',
];
const fullNames = [
  '氏名',
  '受検者名',
  '受検者氏名',
  '受験者名',
  '受験者氏名',
  '姓名',
  '名前',
  'お名前',
  'ご氏名',
  '応募者名',
  '応募者氏名',
  '候補者名',
  '学生氏名',
  '学生名',
  '社員名',
  '社員氏名',
  '従業員名',
  'フルネーム',
  'name',
  'full name',
];
const people = ['受検者', '受験者', '応募者', '候補者', '学生', '社員', '従業員'];
const familyNames = ['姓', '氏', '名字', '苗字', 'last name', 'family name', 'surname'];
const givenNames = ['名', '下の名前', 'first name', 'given name'];
const birthDates = [
  '生年月日',
  '誕生日',
  'お誕生日',
  '出生日',
  'birth date',
  'date of birth',
  'birthday',
  'DOB',
];

/** Combines each word with each qualifier, either way round: 氏名カナ and カナ氏名. */
function qualified(words: string[], qualifiers: string[]): string[] {
  return words.flatMap((word) => qualifiers.flatMap((qualifier) => [word + qualifier, qualifier + word]));
}

const writtenNames = [...fullNames, ...qualified(fullNames, ['漢字'])];
const fullReadings = [...readings, ...qualified([...fullNames, ...people], readings)];

/** Combines a name's heading with the part that is meant: 応募者氏名（姓）, 応募者カナ（名）. */
function halves(wholes: string[], parts: string[]): string[] {
  return wholes.flatMap((whole) => parts.map((part) => whole + part));
}

/** Where a file has two columns for one role, the earlier synonym wins. */
const synonyms: Record<Role, string[]> = {
  number: ['番号', 'No', '連番', '通し番号', '通番', '項番', '整理番号', 'number', '#'],
  loginId: [
    '受検者ID',
    '受験者ID',
    'ログインID',
    'login id',
    '受検ID',
    '受験ID',
    'ID',
    'ユーザーID',
    'ユーザID',
    'user id',
    'examinee id',
    '受検番号',
    '受験番号',
    '受検者番号',
    '受験者番号',
    '応募者ID',
    '社員ID',
    '社員番号',
    '学籍番号',
    '学生番号',
  ],
  name: writtenNames,
  familyName: [
    ...familyNames,
    ...qualified(familyNames, ['漢字', '氏名', '名前', 'お名前']),
    ...halves(writtenNames, familyNames),
  ],
  givenName: [
    ...givenNames,
    ...qualified(givenNames, ['漢字', '氏名', '名前', 'お名前']),
    ...halves(writtenNames, givenNames),
  ],
  middleName: ['ミドルネーム', 'middle name', 'middle names'],
  kana: [...fullReadings, 'しめい', 'せいめい', 'ひらがな', 'かたかな'],
  familyKana: [
    'せい',
    'みょうじ',
    ...qualified([...familyNames, 'せい'], readings),
    ...halves(fullReadings, ['姓', 'せい']),
    ...halves(fullNames, ['せい']),
  ],
  givenKana: [
    'めい',
    ...qualified([...givenNames, 'めい'], readings),
    ...halves(fullReadings, ['名', 'めい']),
    ...halves(fullNames, ['めい']),
  ],
  birthDate: birthDates,
  birthEra: qualified([...birthDates, '生年'], ['元号', '年号']),
  birthYear: ['生年', '誕生年', '生まれ年', 'birth year', ...qualified(birthDates, ['年', '西暦年', 'year'])],
  birthMonth: ['生月', '誕生月', '生まれ月', 'birth month', ...qualified(birthDates, ['月', 'month'])],
  birthDay: ['生日', '生まれ日', ...qualified(birthDates, ['日', 'day'])],
  gender: ['性別', '男女', 'gender', 'sex'],
  verdict: ['合否', '合否結果', '合否判定', '選考結果', 'verdict', 'pass/fail'],
  email: [
    'メールアドレス',
    'Eメールアドレス',
    'E-mailアドレス',
    'mailアドレス',
    'メール',
    'Eメール',
    '電子メール',
    'メアド',
    'E-mail',
    'mail',
    'email address',
    'mail address',
    '連絡先メールアドレス',
    'PCメールアドレス',
    '携帯メールアドレス',
  ],
  memo1: ['メモ1', '備考1', 'memo1', 'note1'],
  memo2: ['メモ2', '備考2', 'memo2', 'note2'],
  memo: ['メモ', '備考', '備考欄', 'コメント', 'memo', 'note', 'notes', 'remarks', 'comment'],
};

const longestHeading = 200;
const decoration = /必須|任意|[?。*※★●◯○・_.:/'"()[\]【】<>-]/gu;
const bracketed = /[([【<][^)\]】>]*[)\]】>]/g;
/** A remark in brackets is usually a hint, as in 生年月日（西暦）. These words make it a different column. */
const otherMeaning = /ろーま字|英字|英語|あるふぁべっと|保護者|担当|旧姓|確認/;
/** The words that a web form's question puts around a heading: Q1. あなたのお名前を入力してください. */
const questionStart =
  /^(?:(?:q|問|設問|質問)?\d{1,2}[.:)、]?)?(?:あなたの|ご?自身の|ご?本人の|(?:whatis|(?:please)?enter)?your)?/;
const questionEnd = /(?:を[ごお]?(?:入力|記入|記載|教え|選|書|聞かせ|知らせ|願い)|は(?:何|なん|いつ|\?)).*/;

export function headingKey(heading: string): string {
  return searchKey(heading).replace(decoration, '');
}

export interface Meaning {
  role: Role;
  /** Of two headings for one role, the one with the lower rank is read. */
  rank: number;
}

const meanings = new Map<string, Meaning>(
  Object.entries(synonyms).flatMap(([role, words]) =>
    words.map((word, rank): [string, Meaning] => [headingKey(word), { role: role as Role, rank }]),
  ),
);

/** Of E-MAIL1 and E-MAIL2, the first is read. */
function numberedAddress(key: string): Meaning | undefined {
  const [, word = '', digit] = /^(.+)(\d)$/.exec(key) ?? [];
  const meaning = meanings.get(word);
  return meaning?.role === 'email' ? { role: 'email', rank: meaning.rank + Number(digit) / 100 } : undefined;
}

export function meaningOf(heading: string): Meaning | undefined {
  if (heading.length > longestHeading) return undefined;
  const exact = meanings.get(headingKey(heading));
  if (exact) return exact;
  const key = searchKey(heading);
  if (otherMeaning.test(key)) return undefined;
  const withoutHint = key.replace(bracketed, '').replace(/(?<=.)※.*/, '');
  const bare = headingKey(withoutHint.replace(questionStart, '').replace(questionEnd, ''));
  const hinted = meanings.get(bare) ?? numberedAddress(bare);
  if (!hinted) return undefined;
  // 氏名（全角カナ） is a reading, whatever else its hint says.
  const reading = /かな|がな/.test(key) ? meanings.get(`${bare}かな`) : undefined;
  const { role, rank } = reading ?? hinted;
  return { role, rank: rank + 0.5 };
}
