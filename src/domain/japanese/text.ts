import { withUsualKanji } from './kanji-variants.ts';

/**
 * Matches a run of more than 30 combining marks, counting the kana voicing marks that become such marks.
 * No writing needs that many (UAX #15), and normalising a run takes time that grows with its square.
 */
const markPile = /[\p{M}゛゜ﾞﾟ]{30}(?=[\p{M}゛゜ﾞﾟ])/gu;

export function hasTooManyMarks(text: string): boolean {
  return text.search(markPile) !== -1;
}

/** Zero-width spaces, direction marks and the like, which come along when text is pasted from a page. */
const invisible = /\p{Default_Ignorable_Code_Point}/gu;
/**
 * The captured invisibles stay, since they shape a character: a joiner in an emoji or Persian, or a
 * variation selector.
 */
const strayInvisible =
  /([\p{M}\p{So}\p{Sk}\p{Script=Arabic}]\p{Join_Control}|\p{Variation_Selector})|\p{Default_Ignorable_Code_Point}/gu;

/** Drops the invisible characters that do not change how the text looks. */
export function withoutInvisibles(text: string): string {
  return text.search(invisible) === -1 ? text : text.replace(strayInvisible, '$1');
}

/** For IDs, numbers, dates and addresses: full-width forms become plain ones. Never use it on a name. */
export function foldWidth(text: string): string {
  // ASCII skips the work, because most of a roster's 100,000 cells are ASCII.
  if (/^[ -~]*$/.test(text)) return text.trim();
  // A grapheme joiner ends a run of marks for the normaliser, and shows nothing.
  return text.replace(invisible, '').replace(markPile, '$&\u034f').normalize('NFKC').trim();
}

/** A name keeps its characters, since even NFC changes 神 (U+FA19). Only spaces and invisibles are tidied. */
export function tidySpaces(text: string): string {
  return withoutInvisibles(text).replace(/\s+/g, ' ').trim();
}

const katakanaToHiragana = 'ア'.charCodeAt(0) - 'あ'.charCodeAt(0);

/** Readings are stored as hiragana, however they were typed: `ﾁｬﾝ` and `チャン` become `ちゃん`. */
export function toHiragana(text: string): string {
  // NFKC turns a free-standing ゛ or ゜ into a space and a combining mark; join it to its kana instead.
  const joined = text.replaceAll('゛', '\u3099').replaceAll('゜', '\u309a');
  return tidySpaces(foldWidth(joined)).replace(/[ァ-ヶヽヾ]/g, (kana) =>
    String.fromCharCode(kana.charCodeAt(0) - katakanaToHiragana),
  );
}

export function isHiragana(text: string): boolean {
  return /^[ぁ-ゖゝゞヷ-ヺー・= ]+$/.test(text);
}

/** A key for searching and comparing, which ignores width, case, spaces, kana script and variant kanji. */
export function searchKey(text: string): string {
  return withUsualKanji(toHiragana(text))
    .toLowerCase()
    .replaceAll('ς', 'σ')
    .replaceAll('ゖ', 'け')
    .replace(/[‘’]/g, "'")
    .replaceAll(' ', '');
}
