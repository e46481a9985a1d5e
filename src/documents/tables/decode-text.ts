import japanese from 'encoding-japanese';
import { unsupportedFile } from './table.ts';

// The library takes text with one control character for binary. Such a file is read, so that an error can name the cell.
Object.assign(japanese, { orders: japanese.orders.filter((encoding) => encoding !== 'BINARY') });

/** Binary data and broken text decode to these characters, which nobody types. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: UTF-8 with an escape code is misread as CP932.
const notText = /[\0\x1b\x80-\x9f\ufffd\p{Surrogate}]/u;

/** Reads UTF-8, UTF-16, CP932, EUC-JP or ISO-2022-JP, or throws a `TableError`. */
export function decodeText(bytes: Buffer): string {
  const text = japanese.convert(bytes, { from: 'AUTO', to: 'UNICODE', type: 'string' });
  // The library would make a wrong character of the half that is left when UTF-16 is cut short.
  const isCutShort = bytes.length % 2 === 1 && japanese.detect(bytes) === 'UTF16';
  if (isCutShort || notText.test(text)) throw unsupportedFile();
  return text.replace(/^\ufeff/, '');
}
