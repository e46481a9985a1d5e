import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readdir, rmdir, stat, statfs } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { isLoopback } from '../../domain/examinees/links.ts';
import { hourMs } from '../../domain/time/durations.ts';
import { listArchives } from '../../server/features/backups/nightly.ts';
import { loadPackFile } from '../../server/features/instruments/pack-file.ts';
import { createMailer } from '../../server/platform/mailer.ts';
import type { Settings } from '../../server/platform/settings.ts';
import { openStorage } from '../../server/platform/storage/open-storage.ts';
import { type Finding, fault, ok, warning } from './finding.ts';

const minFreeGigabytes = 2;

export async function checkAddress({ baseUrl, trustedProxies }: Settings): Promise<Finding[]> {
  if (isLoopback(baseUrl)) {
    return [warning(`${baseUrl} は受検者の端末から開けません。BASE_URL を設定してください。`)];
  }
  if (!baseUrl.startsWith('https:')) {
    return [warning(`${baseUrl} は暗号化されません。https のプロキシを前に置いてください。`)];
  }
  if (trustedProxies) return [ok(baseUrl)];
  return [warning('ログにプロキシのIPアドレスが記録されます。TRUST_PROXY を設定してください。')];
}

export async function checkStorage(settings: Settings): Promise<Finding[]> {
  const storage = await openStorage(settings);
  const key = `doctor/${randomUUID()}`;
  await storage.put(key, Buffer.from(key));
  const stored = await storage.open(key);
  const isIntact = stored !== null && (await text(stored)) === key;
  await storage.remove(key);
  // Listing is checked too, because a restore lists the journal's files.
  await storage.list('doctor');

  if (!isIntact) return [fault('書き込んだファイルを読み出せません。保存先の設定を確認してください。')];
  if (settings.role !== 'all' && !settings.bucket) {
    return [warning('すべてのプロセスで同じ DATA_DIR を共有するか、S3_BUCKET を設定してください。')];
  }
  return [ok(`${settings.bucket ? settings.bucket.name : settings.dataDir} に読み書きできました。`)];
}

export function checkDisks({ dataDir, backupDir }: Settings): Promise<Finding[]> {
  const check = async (folder: string): Promise<Finding> => {
    const { bavail, bsize } = await statfs(folder);
    const gigabytes = (bavail * bsize) / 1e9;
    const free = `${folder} の空きは ${gigabytes.toFixed(1)} GB です。`;
    return gigabytes < minFreeGigabytes ? warning(`${free}空きを増やしてください。`) : ok(free);
  };
  // Exports are collected in the temporary folder.
  return Promise.all([dataDir, tmpdir(), backupDir ?? ''].filter(existsSync).map(check));
}

export async function checkMail(settings: Settings): Promise<Finding[]> {
  const mailer = createMailer(settings);
  if (!mailer) return [warning('メールは送信されません。送るには SMTP_URL を設定してください。')];
  await mailer.verify();
  const checked = settings.smtpUrl?.auth ? '接続とログイン' : '接続';
  return [
    ok(
      `メールサーバーへの${checked}を確認しました。届くかどうかは、メール送信箱の「テストメールを送る」で確認してください。`,
    ),
  ];
}

/** The newest backup may be a day old, plus the time that the next one takes. */
const maxBackupAgeMs = 26 * hourMs;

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
  if (Date.now() - mtimeMs < maxBackupAgeMs) return [ok(`最新は ${newest} です。`)];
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
