import { foldWidth, hasTooManyMarks, tidySpaces } from '../japanese/text.ts';
import { keptNumber, maxDigits, readWrittenNumber } from '../japanese/written-number.ts';
import { type DateFault, readWrittenDate } from '../time/written-date.ts';
import { type Field, type FieldValue, fieldLimits } from './field.ts';

/** A null value is a blank. A fault is a sentence that gives the remedy. */
export type ValueReading = { value: FieldValue | null } | { fault: string };

const choicesInMessage = 8;
/** A longer text is refused without any work on it. */
const longestWritten = 2000;
/** A time of day without a zone, as after the date of an application. It cannot move the date. */
const localTime = /[ T]\d{1,2}:\d\d(:\d\d)?$/;

const dateFaults: Record<DateFault, string> = {
  noSuchDay: '存在しない日付です。正しい日付を入力してください。',
  ambiguousOrder: '月と日の順がわかりません。2027/04/01 のように年から入力してください。',
  shortYear: '年は4桁か、令和9年のように元号を付けて入力してください。',
  hasTime: '時刻を除き、日付だけを入力してください。',
  unreadable: '2027/04/01 のような日付を入力してください。',
};

/** Choices are matched without regard to width, case or spaces, so no two of a field's may have the same key. */
export function choiceKey(choice: string): string {
  return foldWidth(choice).toLowerCase().replace(/\s/g, '');
}

function readText(text: string): ValueReading {
  if (/[\p{Cc}\p{Cs}]/u.test(text) || hasTooManyMarks(text)) {
    return { fault: '使えない文字（制御文字など）があります。取り除いてください。' };
  }
  return { value: text };
}

function readNumber(given: FieldValue): ValueReading {
  const value = typeof given === 'number' ? keptNumber(given) : readWrittenNumber(given);
  return value === null
    ? { fault: `3.5 や 1200 のような、${maxDigits}桁までの数値を入力してください。` }
    : { value };
}

function readDate(text: string): ValueReading {
  const read = readWrittenDate(foldWidth(text).replace(localTime, ''));
  return 'date' in read ? { value: read.date } : { fault: dateFaults[read.fault] };
}

function choiceReader(choices: string[]): (text: string) => ValueReading {
  const byKey = new Map(choices.map((choice) => [choiceKey(choice), choice]));
  const listed =
    choices.slice(0, choicesInMessage).join('、') + (choices.length > choicesInMessage ? ' など' : '');
  const fault = `選択肢（${listed}）にありません。選択肢のどれかに直すか、「項目の設定」で選択肢を追加してください。`;
  return (text) => {
    const value = byKey.get(choiceKey(text));
    return value === undefined ? { fault } : { value };
  };
}

/** Makes the function that reads a field's values as people and programs write them. Make it once for many values. */
export function valueReader({
  type,
  choices = [],
}: Pick<Field, 'type' | 'choices'>): (given: FieldValue | null) => ValueReading {
  const read = { text: readText, choice: choiceReader(choices), number: readNumber, date: readDate }[type];
  return (given) => {
    if (type === 'number' && typeof given === 'number') return readNumber(given);
    const written = String(given ?? '');
    const text = written.length > longestWritten ? written : tidySpaces(written);
    if (text.length > fieldLimits.textLength)
      return { fault: `${fieldLimits.textLength}文字以内で入力してください。` };
    return text === '' ? { value: null } : read(text);
  };
}
