import type { Pack } from '../../domain/instruments/pack.ts';
import type { PackError } from '../../domain/instruments/pack-error.ts';
import { mistakesIn } from '../../domain/instruments/pack-mistakes.ts';
import { maxPackErrors, packPictures, readPack } from '../../domain/instruments/read-pack.ts';
import { type PlacedError, packMegabytes } from '../../domain/instruments/versions.ts';
import { decodeText } from '../tables/decode-text.ts';
import { isZip } from '../tables/read-table.ts';
import { TableError } from '../tables/table.ts';
import { type Pictures, pictureFault } from './pictures.ts';
import { readPackWorkbook } from './workbook/read-pack-workbook.ts';

export type PackReading =
  { ok: true; pack: Pack; pictures: Pictures; versionPlace: string } | { ok: false; errors: PlacedError[] };

interface Source {
  json: unknown;
  errors: PlacedError[];
  placeOf(jsonPath: string): string;
}

const notAPack =
  '検査パックとして読み取れません。ひな形をもとにした Excel ブック（.xlsx、パスワードなし）か、UTF-8 の JSON を選んでください。';

const faulty = (place: string, message: string): Source => ({
  json: null,
  errors: [{ place, message }],
  placeOf: String,
});

function syntaxPlace(text: string, { message }: SyntaxError): string {
  const position = /at position (\d+)/.exec(message)?.[1];
  if (position) {
    const lines = text.slice(0, Number(position)).split(/\r\n?|\n/);
    return `${lines.length}行目 ${(lines.at(-1)?.length ?? 0) + 1}文字目`;
  }
  const excerpt = /"(.*)"(\.\.\.)? is not valid JSON/s.exec(message)?.[1];
  return excerpt ? `「${excerpt.replace(/\s+/g, ' ').trim()}」の付近` : 'ファイルの末尾';
}

function readJson(bytes: Buffer): Source {
  const text = decodeText(bytes);
  if (!text.trimStart().startsWith('{')) return faulty('', notAPack);
  try {
    return { json: JSON.parse(text), errors: [], placeOf: String };
  } catch (error) {
    const message = 'JSON として読み取れません。カンマ、引用符、かっこの過不足を確認してください。';
    return faulty(syntaxPlace(text, error as SyntaxError), message);
  }
}

async function readSource(bytes: Buffer): Promise<Source> {
  if (bytes.length > packMegabytes * 2 ** 20) {
    return faulty('', `ファイルが上限の ${packMegabytes} MB を超えています。設問や文章を減らしてください。`);
  }
  try {
    return isZip(bytes) ? await readPackWorkbook(bytes) : readJson(bytes);
  } catch (error) {
    if (!(error instanceof TableError)) throw error;
    return faulty('', isZip(bytes) ? error.message : notAPack);
  }
}

/** Decodes the pictures that the pack names, and ignores any others in the file. */
function decodePictures(pack: Pack, encoded: unknown): Pictures {
  const given = new Map(Object.entries(encoded ?? {}));
  const names = packPictures(pack).filter((name) => given.has(name));
  const base64Of = (value: unknown): string =>
    typeof value === 'string' ? value.replace(/^data:.*?,/, '') : '';
  return Object.fromEntries(names.map((name) => [name, Buffer.from(base64Of(given.get(name)), 'base64')]));
}

function refusal(source: Source, faults: PackError[]): PackReading {
  return {
    ok: false,
    errors: faults
      .slice(0, maxPackErrors)
      .map(({ path, message }) => ({ place: source.placeOf(path), message })),
  };
}

/**
 * Reads a pack and its pictures from JSON or a workbook, telling the two apart by content. A pack that is already
 * installed unchanged is not refused for `mistakesIn`, because its version can no longer be edited.
 */
export async function readPackFile(
  bytes: Uint8Array,
  isInstalled?: (pack: Pack) => Promise<boolean>,
): Promise<PackReading> {
  const source = await readSource(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
  if (source.errors.length > 0) return { ok: false, errors: source.errors };

  const { pictures: encoded, ...written } = source.json as Record<string, unknown>;
  const reading = readPack(written);
  if (!reading.ok) return refusal(source, reading.errors);
  const mistakes = mistakesIn(reading.pack);
  if (mistakes.length > 0 && !(await isInstalled?.(reading.pack))) return refusal(source, mistakes);

  const pictures = decodePictures(reading.pack, encoded);
  for (const name of Object.keys(pictures)) {
    const message = await pictureFault({ name, pictures });
    if (message) return refusal(source, [{ path: `pictures["${name}"]`, message }]);
  }
  return { ok: true, pack: reading.pack, pictures, versionPlace: source.placeOf('version') };
}
