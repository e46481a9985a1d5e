/**
 * Thirty combining marks with yet another after them, counting the kana voicing marks that become such marks.
 * No writing needs that many (UAX #15), and normalising a run takes time that grows with its square.
 */
const markPile = /[\p{M}゛゜ﾞﾟ]{30}(?=[\p{M}゛゜ﾞﾟ])/gu;

export function hasMarkPile(text: string): boolean {
  return text.search(markPile) !== -1;
}

/** For IDs, numbers, dates and addresses: full-width forms become plain ones. Never use it on a name. */
export function foldWidth(text: string): string {
  // A grapheme joiner ends a run of marks for the normaliser, and shows nothing.
  return text.replace(markPile, '$&\u034f').normalize('NFKC').trim();
}

/** A name keeps its characters, since even NFC changes 神 (U+FA19). Only its spaces are tidied. */
export function tidySpaces(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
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

/** What two spellings of one name share: no width, case, spaces, kana script or glyph variants. */
export function searchKey(text: string): string {
  return toHiragana(text)
    .toLowerCase()
    .replaceAll('ς', 'σ')
    .replace(/[\s\p{Variation_Selector}]/gu, '');
}
