import japanese from 'encoding-japanese';
import iconv from 'iconv-lite';
import { notATable } from '../other-formats.ts';
import { TableError } from '../table.ts';

/** UTF-8 that is cut short, or mixed with something else, may pass for a CP932 of nonsense. */
function startsAsUtf8(bytes: Buffer): boolean {
  const [sound = ''] = bytes.toString('utf8', 0, 4096).split('\ufffd');
  // CP932 passes for a Japanese character or two by chance, but not for this many.
  return (sound.match(/[ぁ-ヿ一-鿿]/g)?.length ?? 0) >= 4;
}

/** encoding-japanese's own conversion turns what it cannot read into "?", where iconv-lite marks it. */
export function decodeText(bytes: Buffer): string {
  const encoding = japanese.detect(bytes, ['UTF32', 'UTF16', 'UTF8', 'EUCJP', 'SJIS']) || 'UTF8';
  // Old Windows programs end a file with Ctrl-Z.
  const decoded = iconv.decode(bytes, encoding);
  const text = decoded.endsWith('\x1a') ? decoded.slice(0, -1) : decoded;
  if (text.includes('\0')) throw notATable();

  const broken = text.indexOf('\ufffd');
  const isCutShort = encoding === 'UTF16' && bytes.length % 2 === 1;
  const isMisread = text.includes('\x1b$B') || (encoding !== 'UTF8' && startsAsUtf8(bytes));
  if (broken === -1 && !isCutShort && !isMisread) return text;

  const where = broken === -1 ? '' : `テキストの ${text.slice(0, broken).split(/\r\n?|\n/).length} 行目に`;
  throw new TableError(
    `${where}文字化けがあります。文字コードが UTF-8・UTF-16・Shift_JIS・EUC-JP のどれでもないか、混在しているか、ファイルが途中で切れています。元の表を「CSV UTF-8」か Excel ブック（.xlsx）で保存し直してください。`,
  );
}
