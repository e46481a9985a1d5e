import { isDeepStrictEqual } from 'node:util';
import type { Pack } from '../../domain/instruments/pack.ts';
import { unresolved } from '../../domain/instruments/pack-defaults.ts';
import { readPack } from '../../domain/instruments/read-pack.ts';
import type { PackFileType } from '../../domain/instruments/versions.ts';
import type { Pictures } from './pictures.ts';
import { writePackWorkbook } from './workbook/write-pack-workbook.ts';

function differences(given: object, usual: object): object {
  const usualValues = new Map(Object.entries(usual));
  return Object.fromEntries(
    Object.entries(given).filter(([key, value]) => !isDeepStrictEqual(value, usualValues.get(key))),
  );
}

/**
 * Leaves out the defaults that follow from other fields, so that they adjust when the author adds items. Reading the
 * pack again also puts its fields in the schema's order, which the database does not keep.
 */
function asWritten(pack: Pack): object {
  const { category, pageSizes, guide, quality, ...rest } = unresolved(pack);
  const bare = readPack(rest);
  if (!bare.ok) return unresolved(pack);
  const {
    category: _category,
    pageSizes: _pageSizes,
    guide: _guide,
    quality: usual,
    ...ordered
  } = unresolved(bare.pack);
  const chosen = { category, pageSizes, guide };
  return { ...ordered, ...differences(chosen, bare.pack), quality: differences(quality, usual) };
}

/** Writes a JSON file or a workbook that reads back as the same pack and pictures. */
export async function writePackFile(order: {
  pack: Pack;
  pictures: Pictures;
  format: PackFileType;
}): Promise<Uint8Array> {
  const written = asWritten(order.pack);
  const encoded = Object.entries(order.pictures).map(([name, bytes]) => [
    name,
    Buffer.from(bytes).toString('base64'),
  ]);
  const pictures = Object.fromEntries(encoded);
  if (order.format === 'xlsx') return writePackWorkbook(order.pack, written, pictures);
  return Buffer.from(`${JSON.stringify({ ...written, ...(encoded.length > 0 && { pictures }) }, null, 2)}\n`);
}
