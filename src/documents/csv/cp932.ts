import iconv from 'iconv-lite';
import { type Cell, csvLines } from './write-csv.ts';

/** Symbols that a Mac or a phone types, and their equivalents in CP932. */
const windowsEquivalents: Record<string, string> = {
  '\u301c': '\uff5e', // 〜
  '\u2212': '\uff0d', // −
  '\u2014': '\u2015', // —
  '\u2016': '\u2225', // ‖
  '\u203e': '\uffe3', // ‾
  '¢': '￠',
  '£': '￡',
  '¥': '￥',
  '¬': '￢',
};

const substitute = '〓';

/** A character with its accents or variation selector, or any one outside ASCII. */
const nonAscii = /\P{M}\p{M}+|\P{ASCII}/gu;

let repertoire: Set<string> | undefined;

/** Lists CP932's characters by decoding every code, because the encoder silently writes `?` or a look-alike. */
function readRepertoire(): Set<string> {
  const codes: number[] = [];
  for (let lead = 0x81; lead <= 0xfc; lead++) {
    for (let trail = 0x40; trail <= 0xfc; trail++) codes.push(lead, trail, 0x0a);
  }
  const characters = iconv.decode(Buffer.from(codes), 'cp932').replace(/[\ufffd\p{Co}]/gu, '');
  return new Set(characters);
}

function inCp932(character: string): string | undefined {
  repertoire ??= readRepertoire();
  if (repertoire.has(character)) return character;
  // Only a kana and its separate voicing mark are joined. Normalising a kanji would change a name.
  const equivalent = /[\u3099\u309a]$/.test(character)
    ? character.normalize('NFC')
    : windowsEquivalents[character];
  return equivalent && repertoire.has(equivalent) ? equivalent : undefined;
}

export function lackingInCp932(text: string): string[] {
  return (text.match(nonAscii) ?? []).filter((character) => !inCp932(character));
}

function toCp932Characters(cell: Cell): Cell {
  if (typeof cell !== 'string') return cell;
  return cell.replace(nonAscii, (character) => inCp932(character) ?? substitute);
}

/**
 * CSV lines in CP932, with 〓 for each character that it lacks. iconv-lite encodes them, because it gives
 * kanji such as 髙 the codes that Windows writes, and encoding-japanese does not.
 */
export function cp932Lines(rows: Cell[][]): Uint8Array {
  return iconv.encode(csvLines(rows.map((cells) => cells.map(toCp932Characters))), 'cp932');
}
