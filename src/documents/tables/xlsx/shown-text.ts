import { format, isDateFormat, tokenize } from 'numfmt';
import { eraOf } from '../../../domain/time/era-date.ts';
import { type DateSystem, spreadsheetDate } from '../../../domain/time/spreadsheet-date.ts';

const yen = '"¥"#,##0;"¥"-#,##0';
const yenAndSen = '"¥"#,##0.00;"¥"-#,##0.00';

/** A file names these formats by number only. They are as a Japanese Excel shows them. */
const builtInFormats: [code: string, ...ids: number[]][] = [
  ['0', 1],
  ['0.00', 2],
  ['#,##0', 3, 37, 38, 41],
  ['#,##0.00', 4, 39, 40, 43],
  [yen, 5, 6, 42],
  [yenAndSen, 7, 8, 44],
  ['0%', 9],
  ['0.00%', 10],
  ['0.00E+00', 11],
  ['# ?/?', 12],
  ['# ??/??', 13],
  ['yyyy/m/d', 14],
  ['ge.m.d', 27, 36, 50, 57],
  ['d-mmm-yy', 15],
  ['d-mmm', 16],
  ['mmm-yy', 17],
  ['h:mm AM/PM', 18],
  ['h:mm:ss AM/PM', 19],
  ['h:mm', 20],
  ['h:mm:ss', 21],
  ['yyyy/m/d h:mm', 22],
  ['ggge"年"m"月"d"日"', 28, 29, 51, 54, 58],
  ['yyyy"年"m"月"d"日"', 31],
  ['m/d/yy', 30],
  ['h"時"mm"分"', 32],
  ['h"時"mm"分"ss"秒"', 33],
  ['yyyy"年"m"月"', 34, 52, 55],
  ['m"月"d"日"', 35, 53, 56],
  ['mm:ss', 45],
  ['[h]:mm:ss', 46],
  ['mm:ss.0', 47],
  ['##0.0E+0', 48],
];

const daysFrom1900To1904 = 1462;

export function builtInFormat(id: number): string | undefined {
  return builtInFormats.find(([, ...ids]) => ids.includes(id))?.[0];
}

/** numfmt knows no Japanese eras, so a format's era (`g`) and its year (`e`) are written in as text. */
function withEra(code: string, date: string | null): string {
  const era = date && eraOf(date);
  const tokens = tokenize(code).map(({ raw }) => raw);
  if (!era || !tokens.some((token) => /^g+$/i.test(token))) return code;

  const isFirstYear = era.year === 1 && code.includes('x-gannen');
  const written = tokens.map((token) => {
    if (/^g+$/i.test(token)) return `"${era.names.at(-token.length) ?? era.names[0]}"`;
    if (/^e+$/i.test(token))
      return isFirstYear ? '"元"' : `"${String(era.year).padStart(token.length, '0')}"`;
    return token;
  });
  return written.join('');
}

/** A number as its cell shows it, such as `25%`, `1/3` or `9:30`. Null if the format cannot be read. */
export function shownText(value: number, code: string, system: DateSystem): string | null {
  try {
    const isLateDate = system === 1904 && isDateFormat(code) && /[yd]/i.test(code);
    const pattern = withEra(code, spreadsheetDate(Math.floor(value), system));
    const text = format(pattern, isLateDate ? value + daysFrom1900To1904 : value, {
      locale: 'ja',
      nbsp: false,
    });
    return text.replace(/ +/g, ' ').trim();
  } catch {
    return null;
  }
}
