import { closeSync, existsSync, mkdirSync, openSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { tryLock } from 'fs-native-extensions';
import { StartError } from '../start-error.ts';

/** Another minor version of PGlite may be unable to open the folder, so the folder names its own. */
export const engineVersion = 'pglite 0.6';

export class FolderInUseError extends StartError {}

function checkEngine(folder: string): void {
  const file = path.join(folder, 'engine');
  if (!existsSync(file)) {
    writeFileSync(`${file}.new`, `${engineVersion}\n`, { flush: true });
    renameSync(`${file}.new`, file);
  }
  const recorded = readFileSync(file, 'utf8').trim();
  if (recorded !== engineVersion) {
    throw new StartError(
      `${folder} は ${recorded} で作成されたため、この版（${engineVersion}）では開けません。作成した版で起動してください。`,
    );
  }
}

/** Locks the folder against a second process, and gives the function that unlocks it. The kernel unlocks after a crash. */
export function lockFolder(folder: string): () => void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const lock = openSync(path.join(folder, 'lock'), 'a');
  try {
    if (!tryLock(lock)) {
      throw new FolderInUseError(
        `${folder} は別の Mochiaji が使用中です。そちらを終了するか、DATA_DIR に別のフォルダーを指定してください。`,
      );
    }
    checkEngine(folder);
  } catch (error) {
    closeSync(lock);
    throw error;
  }
  return () => closeSync(lock);
}
