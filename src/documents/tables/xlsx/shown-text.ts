import { format, isDateFormat } from 'numfmt';
import type { DateSystem } from '../../../domain/time/spreadsheet-date.ts';

const yen = '"¥"#,##0;"¥"-#,##0';
const yenAndSen = '"¥"#,##0.00;"¥"-#,##0.00';
const eraDate = 'yyyy"年"m"月"d"日"';

/** A file names these formats by number only. They are as a Japanese Excel shows them, with eras as years. */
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
  ['yyyy/m/d', 14, 27, 36, 50, 57],
  ['d-mmm-yy', 15],
  ['d-mmm', 16],
  ['mmm-yy', 17],
  ['h:mm AM/PM', 18],
  ['h:mm:ss AM/PM', 19],
  ['h:mm', 20],
  ['h:mm:ss', 21],
  ['yyyy/m/d h:mm', 22],
  [eraDate, 28, 29, 31, 51, 54, 58],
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

/** A number as its cell shows it, such as `25%`, `1/3` or `9:30`. Null if the format cannot be read. */
export function shownText(value: number, code: string, system: DateSystem): string | null {
  try {
    const isLateDate = system === 1904 && isDateFormat(code) && /[yd]/i.test(code);
    const text = format(code, isLateDate ? value + daysFrom1900To1904 : value, { locale: 'ja', nbsp: false });
    return text.replace(/ +/g, ' ').trim();
  } catch {
    return null;
  }
}
