import { nameKey } from '../japanese/names.ts';

export type Gender = 0 | 1 | 2;
export const genderLabels: Record<Gender, string> = { 0: '未指定', 1: '男性', 2: '女性' };

export type Verdict = 0 | 1 | 2;
export const verdictLabels: Record<Verdict, string> = { 0: '未指定', 1: '合格', 2: '不合格' };

export interface TypedName {
  familyName: string;
  givenName: string;
  familyKana: string;
  givenKana: string;
}

interface Names {
  name: string | null;
  kana: string | null;
  /** What the examinee typed, when that is not the roster's name. */
  mismatchedName: string | null;
}

/** The roster's name is the one shown. What the examinee typed fills a blank and never replaces it. */
export function shownNames(seat: {
  name: string | null;
  kana: string | null;
  typedName: TypedName | null;
}): Names {
  const typed = seat.typedName;
  if (!typed) return { name: seat.name, kana: seat.kana, mismatchedName: null };

  const typedName = `${typed.familyName} ${typed.givenName}`;
  const typedKana = `${typed.familyKana} ${typed.givenKana}`.trim();
  const differs = seat.name !== null && nameKey(seat.name) !== nameKey(typedName);
  return {
    name: seat.name ?? typedName,
    kana: seat.kana ?? (differs || !typedKana ? null : typedKana),
    mismatchedName: differs ? typedName : null,
  };
}

/** Whether staff said who sits in this seat. If not, the person's details came from whoever signed in. */
export function isNamedByStaff(seat: { name: string | null; isFromRoster: boolean }): boolean {
  return seat.isFromRoster || seat.name !== null;
}

/** Sign-in refuses an impossible birth date, so neither a roster nor an edit may store one. */
export function isPossibleBirthDate(date: string, today: string): boolean {
  return date >= '1900-01-01' && date < today;
}

export const impossibleBirthDate = '生年月日には、1900年から昨日までの日付を入力してください。';

/** The languages of the exam pages and of an examinee's mail. */
export const languages = ['ja', 'en'] as const;
export type Language = (typeof languages)[number];
