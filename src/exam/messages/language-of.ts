/**
 * Guesses the `lang` attribute for text from a pack or a customer, which is never translated and names no
 * language. Text without words, such as a number, gets none and is read in the page's language.
 */
export function languageOf(text: string): 'ja' | 'en' | undefined {
  if (/[\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Han}]/u.test(text)) return 'ja';
  return /[a-z]{2}/.test(text) ? 'en' : undefined;
}
