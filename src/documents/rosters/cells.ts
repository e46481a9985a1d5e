import { bareAddress, emailPattern, maxEmailLength } from '../../domain/email.ts';
import type { Gender, Verdict } from '../../domain/examinees/person.ts';
import { withoutHonorific } from '../../domain/japanese/names.ts';
import { foldWidth, isHiragana, searchKey, tidySpaces, toHiragana } from '../../domain/japanese/text.ts';
import { type DateSystem, spreadsheetDate } from '../../domain/time/spreadsheet-date.ts';
import { type DateFault, readWrittenDate } from '../../domain/time/written-date.ts';

/** A message here continues the sentence that quotes the cell: 「2004/02/31」は… */
export type CellReading<Value> = { value: Value | null; warning?: string } | { error: string };

const blank = { value: null };
/** What people and programs put in a cell to say that it is empty. */
const placeholder = /^([ー−\p{Dash_Punctuation}]+|なし|無し|不明|未入力|未登録|n\/a|null)$/iu;

/** Normalises any cell but a name or a memo. It drops the apostrophe that people type to keep leading zeros. */
function normalised(text: string): string {
  return foldWidth(text).replace(/^'/, '');
}

export function isPlaceholder(text: string): boolean {
  return placeholder.test(normalised(text));
}

/** Reduces a whole number to its digits, since a spreadsheet may show it as 1,000, 1.0 or 1.00E+00. */
function plainDigits(text: string): string {
  if (/^\d(\.\d+)?E\+?0?[0-3]$/i.test(text)) return String(Number(text));
  return /^(\d+|\d{1,3}(,\d{3})+)(\.0*)?$/.test(text) ? text.replace(/,|\.0*$/g, '') : text;
}

export function readNumber(text: string): CellReading<number> {
  const digits = plainDigits(normalised(text));
  if (/^\d{1,9}$/.test(digits) && Number(digits) > 0) return { value: Number(digits) };
  return { error: '番号として読めません。1 以上の整数（9 桁まで）を入力してください。' };
}

export function readLoginId(text: string): CellReading<string> {
  const id = normalised(text).replace(/^(\d+)\.0$/, '$1');
  if (/^[A-Za-z0-9]{1,20}$/.test(id)) return { value: id };
  if (/^\d(\.\d+)?E\+\d+$/i.test(id)) {
    return {
      error:
        '表計算ソフトが指数表記に変えた値です。列の表示形式を「文字列」にして、ID を入力し直してください。',
    };
  }
  return {
    error:
      '受検者IDに使えません。記号や空白のない、20 文字以内の英数字にするか、この列をメモとして読んでください。',
  };
}

export function readName(text: string): CellReading<string> {
  const written = tidySpaces(text);
  const value = withoutHonorific(written);
  if (/[?〓]/.test(value)) {
    return {
      error:
        '保存のときに文字が失われ、「?」や「〓」になっています。氏名を入力し直し、「CSV UTF-8」か .xlsx で保存してください。',
    };
  }
  if (value !== written) return { value, warning: `敬称を除き、「${value}」と読みました。` };
  if (/[\r\n]/.test(text)) return { value, warning: '改行を含みます。空白に置き換えて読みました。' };
  return value.includes(' ')
    ? { value }
    : { value, warning: '姓と名の間に空白がありません。このまま取り込めます。' };
}

export function readKana(text: string): CellReading<string> {
  if (isPlaceholder(text)) return blank;
  // People from abroad often have their name in Latin letters here, which is no reason to refuse them.
  if (/^[\p{Script=Latin} ,.'’-]+$/u.test(foldWidth(text))) {
    return { value: null, warning: 'ローマ字のため、ふりがなには取り込みません。' };
  }
  const value = withoutHonorific(toHiragana(text))
    .replace(/[−\p{Dash_Punctuation}](?<!゠)/gu, 'ー')
    .replaceAll('゠', '=');
  return isHiragana(value)
    ? { value }
    : { error: 'かな以外の文字を含みます。ひらがなかカタカナで入力してください。' };
}

const example = '2004/04/02 のように、西暦 4 桁の年、月、日の順で入力してください。';
const dateFaults: Record<DateFault, string> = {
  noSuchDay: '存在しない日付です。年（和暦の場合は元号も）、月、日を確かめてください。',
  ambiguousOrder: `月と日の順が 2 通りに読める、あいまいな日付です。${example}`,
  shortYear: `どれが何年かを決められない、あいまいな日付です。${example}`,
  hasTime: '時刻を含み、時差で日付がずれているおそれがあります。日付だけを入力してください。',
  unreadable: `日付として読めません。${example}`,
};

/** An era, a year, a month and a day from cells of their own, as one text for `readBirthDate`. */
export function joinDateParts(parts: string[]): string {
  const plain = parts.map((part) => plainDigits(normalised(part)));
  return plain.every((part) => placeholder.test(part)) ? '-' : plain.join('/');
}

/** A date cell that lost its format shows its day number. Undefined for any other text. */
export function readDayNumber(text: string, system: DateSystem): CellReading<string> | undefined {
  const digits = plainDigits(normalised(text));
  const value = /^[1-5]\d{4}$/.test(digits) && spreadsheetDate(Number(digits), system);
  if (!value) return undefined;
  const shown = value.replaceAll('-', '/');
  return {
    value,
    warning: `表計算ソフトの日付の値として、${shown} と読みました。正しいか確かめてください。`,
  };
}

export function readBirthDate(text: string, system: DateSystem): CellReading<string> {
  const written = plainDigits(normalised(text));
  if (placeholder.test(written)) return blank;
  const counted = readDayNumber(written, system);
  if (counted) return counted;
  const read = readWrittenDate(written);
  if ('fault' in read) return { error: dateFaults[read.fault] };
  return /^(19|20)/.test(read.date)
    ? { value: read.date }
    : { error: '生年月日としてありえない年です。年を確かめてください。' };
}

/** A reader for a choice, given the words for each of its values. A value may also be typed as its digit. */
function choice<Value extends number>(
  words: [Value, string][],
  error: string,
): (text: string) => CellReading<Value> {
  const values = new Map<string, Value>();
  for (const [value, list] of words) {
    for (const word of list.split(' ')) values.set(word, value).set(`${value}${word}`, value);
    values.set(String(value), value);
  }
  return (text) => {
    const value = values.get(searchKey(plainDigits(normalised(text))).replace(/(?<=\d)[:.](?=\D)/, ''));
    if (value !== undefined) return { value };
    return isPlaceholder(text) ? blank : { error };
  };
}

export const readGender = choice<Gender>(
  [
    [0, '未指定 未回答 無回答 回答しない その他 other x'],
    [1, '男性 男 男子 おとこ m male man'],
    [2, '女性 女 女子 おんな f female woman'],
  ],
  '性別として読めません。男性（1）、女性（2）、未指定（0）のどれかにしてください。',
);

export const readVerdict = choice<Verdict>(
  [
    [0, '未指定 未定 未判定'],
    [1, '合格 合 ○ 〇 ◯ pass passed'],
    [2, '不合格 否 × ✕ fail failed'],
  ],
  '合否として読めません。合格（1）、不合格（2）、未指定（0）のどれかにしてください。',
);

export function readEmail(text: string): CellReading<string> {
  const written = normalised(text);
  if (placeholder.test(written)) return blank;
  const value = bareAddress(written);
  if (value.length <= maxEmailLength && emailPattern.test(value)) return { value };
  return {
    error: 'メールアドレスの形式ではありません。aoi@example.com のように、1 つだけ入力してください。',
  };
}

export function readMemo(text: string): CellReading<string> {
  return { value: text.replace(/\r\n?/g, '\n') };
}
