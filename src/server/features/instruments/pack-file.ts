import { createReadStream, existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import type { Pictures } from '../../../documents/packs/pictures.ts';
import { readPackFile } from '../../../documents/packs/read-pack-file.ts';
import type { Pack } from '../../../domain/instruments/pack.ts';
import { packMegabytes } from '../../../domain/instruments/versions.ts';
import { installedPath } from '../../platform/installation.ts';
import { StartError } from '../../platform/start-error.ts';

/** Reads a pack from this machine's disk, in any file format that can be uploaded. */
export async function loadPackFile(
  file: string,
  isInstalled?: (pack: Pack) => Promise<boolean>,
): Promise<{ pack: Pack; pictures: Pictures }> {
  // One byte past the limit is enough to refuse it.
  const bytes = await buffer(createReadStream(file, { end: packMegabytes * 2 ** 20 })).catch((error) => {
    throw new StartError(`${file} を読み取れません。場所と権限を確認してください。\n  ${error}`);
  });
  const reading = await readPackFile(bytes, isInstalled);
  if (reading.ok) return reading;
  const faults = reading.errors.map(({ place, message }) => `  ${place && `${place}: `}${message}`);
  throw new StartError([`${file} に誤りがあります。`, ...faults].join('\n'));
}

export function shippedPackFile(code: string): string {
  return installedPath('instruments', code.toLowerCase(), 'pack.json');
}

/** A publisher's own version under a shipped code is still that instrument, so it inherits these two fields. */
export async function withShippedTraits(pack: Pack): Promise<Pack> {
  const file = shippedPackFile(pack.code);
  if (!existsSync(file)) return pack;
  const { takesElementNames, parallelTo } = JSON.parse(await readFile(file, 'utf8'));
  return { takesElementNames, parallelTo, ...pack };
}
