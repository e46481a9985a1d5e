import { foldWidth } from '../../domain/japanese/text.ts';

// With the IME on, the minus key gives a long vowel mark; accounts use triangles and brackets.
const negative = /^[-ー−‐–▲△](.+)$|^\((.+)\)$|^(.+)-$/;
const plain = /^(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?$/i;
const withThousands = /^[1-9]\d{0,2}(?:,\d{3})+\.\d+$/;
const continental = /^[1-9]\d{0,2}(?:[.\s]\d{3})+,\d+$/;
const withSpaces = /^[1-9]\d{0,2}(?:\s\d{3})+(?:\.\d+)?$/;
const eitherComma = /^[1-9]\d{0,2},\d{3}$/;
const decimalComma = /^\d+,\d+$/;

function unsigned(text: string): number | 'ambiguous' | null {
  if (plain.test(text)) return Number(text);
  if (withThousands.test(text)) return Number(text.replaceAll(',', ''));
  if (continental.test(text)) return Number(text.replace(/[.\s]/g, '').replace(',', '.'));
  if (withSpaces.test(text)) return Number(text.replace(/\s/g, ''));
  if (eitherComma.test(text)) return 'ambiguous';
  return decimalComma.test(text) ? Number(text.replace(',', '.')) : null;
}

/** A number as people and spreadsheets write it. `1,250` is ambiguous: it may be 1250 or 1.25. */
export function writtenNumber(cell: string): number | 'ambiguous' | null {
  const text = foldWidth(cell)
    .replace(/^'/, '')
    .replace(/^="(.*)"$/, '$1');
  const [, ...negated] = negative.exec(text) ?? [];
  const magnitude = negated.find(Boolean) ?? text.replace(/^\+/, '');
  const value = unsigned(magnitude.replace(/%$/, '').trim());
  if (typeof value !== 'number') return value;
  const scaled = magnitude.endsWith('%') ? value / 100 : value;
  return negated.length > 0 ? -scaled : scaled;
}
