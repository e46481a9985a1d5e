import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readdir, rmdir, stat } from 'node:fs/promises';
import path from 'node:path';
import { listArchives } from '../../server/features/backups/nightly.ts';
import { loadPackFile } from '../../server/features/instruments/pack-file.ts';
import type { Settings } from '../../server/platform/settings.ts';
import { type Finding, ok, warning } from './finding.ts';

/** One night, and time for the next backup to finish. */
const freshMs = 26 * 3_600_000;

export async function checkBackups({ backupDir, role }: Settings): Promise<Finding[]> {
  if (role === 'web') return [];
  if (!backupDir)
    return [warning('自動では作成されません。毎晩作成するには BACKUP_DIR を設定してください。')];

  await mkdir(backupDir, { recursive: true, mode: 0o700 });
  await rmdir(await mkdtemp(path.join(backupDir, 'doctor-')));
  const newest = (await listArchives(backupDir)).at(-1);
  // A warning, not a fault: a system that was installed today has had no night yet.
  if (!newest) {
    return [
      warning(
        `${backupDir} にバックアップがありません。毎晩 02:30 に作成します。導入した当日でなければ、ログで backups.nightly の失敗を確認してください。`,
      ),
    ];
  }

  const { mtimeMs } = await stat(path.join(backupDir, newest));
  if (Date.now() - mtimeMs < freshMs) return [ok(`最新は ${newest} です。`)];
  return [warning(`${newest} より後のものがありません。ログで backups.nightly の失敗を確認してください。`)];
}

export async function checkPacks({ packsDir }: Settings): Promise<Finding[]> {
  if (!packsDir) return [];
  const files = (await readdir(packsDir))
    .map((name) => path.join(packsDir, name, 'pack.json'))
    .filter(existsSync);
  if (files.length === 0) {
    return [warning(`${packsDir} にありません。パックごとのフォルダーに pack.json を置いてください。`)];
  }
  for (const file of files) await loadPackFile(file);
  return [ok(`${files.length} 件を読み取れました。`)];
}
