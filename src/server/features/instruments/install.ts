import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { packPictures } from '../../../domain/instruments/read-pack.ts';
import type { PackSource } from '../../../domain/instruments/versions.ts';
import { system } from '../../platform/database/system.ts';
import { installedPath } from '../../platform/installation.ts';
import type { Services } from '../../platform/services.ts';
import { StartError } from '../../platform/start-error.ts';
import { BucketError } from '../../platform/storage/storage.ts';
import { loadPackFile, withShippedTraits } from './pack-file.ts';
import { holdInstalledPictures, storeInstalledPictures } from './pictures.ts';
import { isInstalled, isTakenOver, refreshDescriptions, storeVersion } from './queries.ts';

async function installPack(services: Services, folder: string, source: PackSource): Promise<void> {
  const { sql, transaction } = system(services);
  const { pack: read, pictures } = await loadPackFile(path.join(folder, 'pack.json'), async (each) =>
    isInstalled(sql, await withShippedTraits(each)),
  );
  const pack = await withShippedTraits(read);
  if (source === 'shipped') {
    await refreshDescriptions(sql, pack);
    if (await isTakenOver(sql, pack.code)) return;
  }

  for (const name of packPictures(pack).filter((each) => !pictures[each])) {
    const file = path.join(folder, 'pictures', name);
    if (!existsSync(file))
      throw new StartError(`${file} がありません。pack.json が指定する画像を置いてください。`);
    pictures[name] = await readFile(file);
  }

  const { id, matches } = await transaction((tx) => storeVersion(tx, { pack, source }, services.now()));
  if (!matches) {
    services.log.warn(
      `${pack.code} の第${pack.version}版は使用中か、管理画面から公開済みのため変更しません。version を上げてください。`,
    );
    return;
  }
  holdInstalledPictures(services, id, pictures);
}

/** Each pack is a folder with `pack.json` and `pictures/`. */
export async function installFolder(services: Services, parent: string, source: PackSource): Promise<void> {
  for (const name of (await readdir(parent)).sort()) {
    const folder = path.join(parent, name);
    if (existsSync(path.join(folder, 'pack.json'))) await installPack(services, folder, source);
  }
}

/** Installs the shipped packs and the operator's. */
export async function installPacks(services: Services): Promise<void> {
  const { packsDir } = services.settings;
  if (packsDir && !existsSync(packsDir)) {
    throw new StartError(`${packsDir} がありません。PACKS_DIR を確認してください。`);
  }
  await installFolder(services, installedPath('instruments'), 'shipped');
  if (packsDir) await installFolder(services, packsDir, 'folder');
  try {
    await storeInstalledPictures(services);
  } catch (err) {
    if (!(err instanceof BucketError)) throw err;
    services.log.error({ err }, 'Starting without the bucket');
  }
}
