import { type Gender, genderLabels, type Verdict, verdictLabels } from '../../domain/examinees/person.ts';
import { type Field, type FieldValues, fieldValue, formatFieldValue } from '../../domain/fields/field.ts';
import { ageOn } from '../../domain/time/plain-date.ts';
import { formatDate } from '../../domain/time/tokyo.ts';
import type { Column } from './column.ts';

export interface ExportedPerson {
  number: number;
  loginId: string;
  name: string | null;
  kana: string | null;
  birthDate: string | null;
  gender: Gender;
  verdict: Verdict;
  memo1: string | null;
  memo2: string | null;
  email: string | null;
  fields: FieldValues;
  /** The plain date and the `HH:mm` of the start, in Tokyo. */
  testedOn: string | null;
  startTime: string | null;
  /** The time spent in the parts, without the pauses between them. It is null until all have ended. */
  seconds: number | null;
}

/** Formats seconds as `0:09:30`. */
function duration(seconds: number): string {
  const twoDigits = (value: number): string => String(Math.floor(value)).padStart(2, '0');
  return `${Math.floor(seconds / 3600)}:${twoDigits((seconds % 3600) / 60)}:${twoDigits(seconds % 60)}`;
}

/** The 13 columns that every export of a test starts with. */
export const personColumns: Column<ExportedPerson>[] = [
  { header: '番号', format: 'general', cell: (person) => person.number },
  { header: '受検者ID', format: 'text', width: 14, cell: (person) => person.loginId },
  { header: '氏名', format: 'text', width: 18, cell: (person) => person.name },
  { header: 'ふりがな', format: 'text', width: 22, cell: (person) => person.kana },
  { header: '生年月日', format: 'date', cell: ({ birthDate }) => birthDate && formatDate(birthDate) },
  {
    header: '年齢',
    format: 'general',
    cell: ({ birthDate, testedOn }) => birthDate && testedOn && ageOn(birthDate, testedOn),
  },
  { header: '性別', format: 'text', cell: ({ gender }) => (gender ? genderLabels[gender] : null) },
  { header: '合否', format: 'text', cell: ({ verdict }) => (verdict ? verdictLabels[verdict] : null) },
  { header: 'メモ1', format: 'text', width: 20, cell: (person) => person.memo1 },
  { header: 'メモ2', format: 'text', width: 20, cell: (person) => person.memo2 },
  { header: '受検日', format: 'date', width: 12, cell: ({ testedOn }) => testedOn && formatDate(testedOn) },
  { header: '開始時刻', format: 'time', cell: (person) => person.startTime },
  {
    header: '受検時間',
    format: 'duration',
    cell: ({ seconds }) => (seconds === null ? null : duration(seconds)),
  },
];

export const examineeColumns: Column<ExportedPerson>[] = [
  ...personColumns,
  { header: 'メールアドレス', format: 'text', width: 30, cell: (person) => person.email },
];

const fieldFormats = { text: 'text', choice: 'text', number: 'general', date: 'date' } as const;

/** A column for each of a customer's own fields, headed by its name, so that the file can be imported again. */
export function fieldColumns(fields: Field[]): Column<Pick<ExportedPerson, 'fields'>>[] {
  return fields.map((field) => ({
    header: field.name,
    format: fieldFormats[field.type],
    width: field.type === 'text' ? 20 : 12,
    cell(person) {
      const value = fieldValue(person.fields, field.key);
      return typeof value === 'string' ? formatFieldValue(field, value) : value;
    },
  }));
}
