import { foldWidth } from './text.ts';

/** A spreadsheet keeps this many digits, and so does a JavaScript number. */
export const maxDigits = 15;

const amount = String.raw`(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?|\.\d+`;
const written = new RegExp(
  `^(?<sign>[-+−▲△ー‐–])?[¥\\\\]?(?:(?<oku>${amount})億)?(?:(?<man>${amount})万)?(?<ones>${amount})?[点円歳才年名人回件位]?$`,
);

/** Reads `1,200`, `３．５`, `▲5`, `2万5000円` or `730点`. Null if it is no number, or has too many digits to keep. */
export function readWrittenNumber(text: string): number | null {
  const bare = foldWidth(text).replace(/(?<!\d) +| +(?!\d)/g, '');
  // A spreadsheet shortens a number of 12 digits or more to this form, so such a one has lost digits.
  if (/^-?\d(\.\d+)?e(-\d+|\+?(0?\d|10))$/i.test(bare)) return keptNumber(Number(bare));
  const { sign, oku, man, ones } = written.exec(bare)?.groups ?? {};
  if (!oku && !man && !ones) return null;

  const read = (digits = '0'): number => Number(digits.replaceAll(',', ''));
  const size = read(oku) * 1e8 + read(man) * 1e4 + read(ones);
  return keptNumber(sign && sign !== '+' ? -size : size);
}

/** Drops the binary noise of a computed number such as 0.30000000000000004. Null if it is too large to keep. */
export function keptNumber(value: number): number | null {
  if (!(Math.abs(value) < 10 ** maxDigits)) return null;
  // Adding zero turns -0 into 0.
  return Number(value.toPrecision(maxDigits)) + 0;
}
