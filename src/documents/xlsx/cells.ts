import { dayMs } from '../../domain/time/durations.ts';
import type { Cell } from '../csv/write-csv.ts';
import { type CellFormat, styleOf } from './package-parts.ts';
import type { SharedStrings } from './shared-strings.ts';

const dayZero = Date.UTC(1899, 11, 30);
// Excel believes in 1900/02/29, so its earlier dates are off by one. Those stay text.
const firstTrueSerial = 61;

/** A date or a time as the number of days that a spreadsheet stores. Null for other text. */
function serialOf(text: string, format: CellFormat | 'header'): number | null {
  if (format === 'date' && /^\d{4}\/\d\d\/\d\d$/.test(text)) {
    const serial = (Date.parse(text.replaceAll('/', '-')) - dayZero) / dayMs;
    return serial >= firstTrueSerial ? serial : null;
  }
  if ((format === 'time' || format === 'duration') && /^\d+(:\d\d){1,2}$/.test(text)) {
    const [hours = 0, minutes = 0, seconds = 0] = text.split(':').map(Number);
    return (hours * 3600 + minutes * 60 + seconds) / 86_400;
  }
  return null;
}

/** Text is written as text, so that nothing in it is calculated and `00731` keeps its zeros. */
export function cellXml(
  reference: string,
  value: Cell,
  format: CellFormat | 'header',
  strings: SharedStrings,
): string {
  if (value === null || value === '') return '';
  const start = `<c r="${reference}" s="${styleOf(format)}"`;
  const number = typeof value === 'number' ? value : serialOf(value, format);
  if (number !== null) return `${start}><v>${number}</v></c>`;
  return `${start} t="s"><v>${strings.indexOf(String(value))}</v></c>`;
}
