import { type DateSystem, spreadsheetDate } from '../../../domain/time/spreadsheet-date.ts';
import { decodeEntities, scanXml } from './scan-xml.ts';
import { builtInFormat } from './shown-text.ts';

/** The formats that change what a number means: a date, or a code such as `00731` or `K0001`. */
export type NumberFormat = 'plain' | 'date' | { prefix: string; digits: number };

/** The ids of Excel's built-in date formats. 27 to 36 and 50 to 58 are Japanese, eras among them. */
const builtInDates = new Set([
  14, 15, 16, 17, 22, 27, 28, 29, 30, 31, 34, 35, 36, 50, 51, 52, 53, 54, 55, 56, 57, 58,
]);
const maxFormatLength = 255;
const secondsPerDay = 86_400;

function customFormat(code: string): NumberFormat {
  const [positive = ''] = code.split(';');
  const padded = /^((?:"[A-Za-z]+"|\\[A-Za-z])*)(0+)(?:_.)?$/.exec(positive);
  if (padded) return { prefix: padded[1]?.replace(/["\\]/g, '') ?? '', digits: padded[2]?.length ?? 0 };
  const symbols = positive.replace(/"[^"]*"|\[[^\]]*\]|[\\_*].|General|G\/標準|E[+-]/gi, '');
  return /[ydge]/i.test(symbols) ? 'date' : 'plain';
}

export interface CellStyle {
  format: NumberFormat;
  /** The format as Excel writes it, such as `0.0%`. Undefined for the standard one. */
  code: string | undefined;
}

/** The number format of each cell style, in the order by which cells refer to them. */
export function readCellStyles(xml: string): CellStyle[] {
  const custom = new Map<number, CellStyle>();
  const styles: CellStyle[] = [];
  let section = '';
  scanXml(xml, {
    open(name, attributes) {
      if (name === 'numFmts' || name === 'cellXfs') section = name;
      if (section === 'numFmts' && name === 'numFmt') {
        const { numFmtId, formatCode = '' } = attributes();
        const code = decodeEntities(formatCode).slice(0, maxFormatLength);
        const isStandard = /^(General|G\/標準|@|)$/i.test(code);
        custom.set(Number(numFmtId), { format: customFormat(code), code: isStandard ? undefined : code });
      }
      if (section === 'cellXfs' && name === 'xf') {
        const id = Number(attributes().numFmtId);
        styles.push(
          custom.get(id) ?? { format: builtInDates.has(id) ? 'date' : 'plain', code: builtInFormat(id) },
        );
      }
    },
    close(name) {
      if (name === section) section = '';
    },
  });
  return styles;
}

function dateText(serial: number, system: DateSystem): string | null {
  const seconds = Math.round(serial * secondsPerDay);
  const date = spreadsheetDate(Math.floor(seconds / secondsPerDay), system);
  if (!date || seconds % secondsPerDay === 0) return date;
  return `${date} ${new Date(seconds * 1000).toISOString().slice(11, 19)}`;
}

export function numberText(stored: string, format: NumberFormat, system: DateSystem): string {
  const value = Number(stored);
  if (!Number.isFinite(value)) return stored;
  // A spreadsheet keeps 15 digits. A longer ID has lost its end, and must not look whole.
  if (Math.abs(value) >= 1e15) return value.toExponential(14).replace(/\.?0*e/, 'E');
  const text = String(Number.isInteger(value) ? value : Number(value.toPrecision(15)));
  if (format === 'plain') return text;
  if (format === 'date') return dateText(value, system) ?? text;
  return /^\d+$/.test(text) ? format.prefix + text.padStart(format.digits, '0') : text;
}
