import { bareAddress, emailPattern } from '../../domain/email.ts';
import { withoutHonorific } from '../../domain/japanese/names.ts';
import { foldWidth, isHiragana, tidySpaces, toHiragana } from '../../domain/japanese/text.ts';
import { ageOn } from '../../domain/time/plain-date.ts';
import { readWrittenDate } from '../../domain/time/written-date.ts';

// These tell what a cell holds from its text alone, whatever its heading.

const youngestAge = 10;

const spacedName = /^\p{Script=Han}[\p{L}\p{M}]{0,4} [\p{L}\p{M}]{1,8}$/u;
const latinName = /^\p{Lu}[\p{Script=Latin}'’.-]*(,? [\p{Script=Latin}'’.-]+){1,4}$/u;
const unspacedName = /^\p{Script=Han}[\p{L}\p{M}]{2,6}$/u;
const organisation = /([学校院部課科社店所室県府都市区職系卒]|センター|グループ|チーム)$/;

export const isAddress = (cell: string): boolean => emailPattern.test(bareAddress(foldWidth(cell)));
export const isSpacedName = (cell: string): boolean => spacedName.test(withoutHonorific(tidySpaces(cell)));

export function isName(cell: string): boolean {
  const name = withoutHonorific(tidySpaces(cell));
  return [spacedName, latinName, unspacedName].some((shape) => shape.test(name)) && !organisation.test(name);
}

/** Whether a cell could be a 姓, a 名, or a name without its space. */
export function isOneWord(cell: string): boolean {
  return /^[\p{L}\p{M}'’-]{1,20}$/u.test(withoutHonorific(tidySpaces(cell)));
}

export const isReading = (cell: string): boolean => isHiragana(toHiragana(cell));

export function isFullReading(cell: string): boolean {
  const reading = toHiragana(cell);
  return isHiragana(reading) && reading.includes(' ');
}

/** A date counts as a birth date only if it is ten years past, which rules out application and interview dates. */
export function isBirthDate(cell: string, today: string): boolean {
  const read = readWrittenDate(cell);
  return 'date' in read && read.date >= '1900' && ageOn(read.date, today) >= youngestAge;
}
