import { withUsualKanji } from './kanji-variants.ts';

/**
 * Thirty combining marks with yet another after them, counting the kana voicing marks that become such marks.
 * No writing needs that many (UAX #15), and normalising a run takes time that grows with its square.
 */
const markPile = /[\p{M}゛゜ﾞﾟ]{30}(?=[\p{M}゛゜ﾞﾟ])/gu;

export function hasMarkPile(text: string): boolean {
  return text.search(markPile) !== -1;
}

/** Zero-width spaces, direction marks and the like, which come along when text is pasted from a page. */
const invisible = /\p{Default_Ignorable_Code_Point}/gu;
/** The group is what stays, since it shapes a character: a joiner in an emoji or in Persian, or a kanji's variant. */
const strayInvisible =
  /([\p{M}\p{So}\p{Sk}\p{Script=Arabic}]\p{Join_Control}|\p{Variation_Selector})|\p{Default_Ignorable_Code_Point}/gu;

/** The text as it looks. */
export function withoutInvisibles(text: string): string {
  return text.search(invisible) === -1 ? text : text.replace(strayInvisible, '$1');
}

/** For IDs, numbers, dates and addresses: full-width forms become plain ones. Never use it on a name. */
export function foldWidth(text: string): string {
  // Most of a roster's cells are plain already, and there may be 100,000.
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

/** What two spellings of one name share: no width, case, spaces, kana script or variants of a character. */
export function searchKey(text: string): string {
  return withUsualKanji(toHiragana(text))
    .toLowerCase()
    .replaceAll('ς', 'σ')
    .replaceAll('ゖ', 'け')
    .replace(/[‘’]/g, "'")
    .replaceAll(' ', '');
}
