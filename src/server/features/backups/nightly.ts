import { execFile } from 'node:child_process';
import { mkdir, readdir, rm } from 'node:fs/promises';
import path from 'node:path';
import { promisify } from 'node:util';
import { tokyoDate } from '../../../domain/time/tokyo.ts';
import { installedPath } from '../../platform/installation.ts';
import type { Services } from '../../platform/services.ts';

const archiveName = /^mochiaji-\d{4}-\d\d-\d\d\.zip$/;
const draftName = /^mochiaji-\d{4}-\d\d-\d\d\.zip\.[\w-]{36}\.part$/;

/** Lists the nightly archives, oldest first. */
export async function listArchives(backupDir: string): Promise<string[]> {
  return (await readdir(backupDir)).filter((name) => archiveName.test(name)).sort();
}

/** Runs the backup command in a process of its own, so that examinees' saves do not share a thread with it. */
export async function backUpNightly({ settings, log, now }: Services): Promise<void> {
  const { backupDir, backupsKept, baseUrl, dataDir, databaseUrl } = settings;
  if (!backupDir) return;

  await mkdir(backupDir, { recursive: true, mode: 0o700 });
  const file = path.join(backupDir, `mochiaji-${tokyoDate(now())}.zip`);
  const env = { ...process.env, BASE_URL: baseUrl, DATA_DIR: dataDir, DATABASE_URL: databaseUrl ?? '' };
  const command = [installedPath('dist/cli.js'), 'backup', file];
  const { stderr } = await promisify(execFile)(process.execPath, command, { env });
  if (stderr) log.warn({ warnings: stderr }, 'The nightly backup gave warnings');

  // Old archives are removed only after a success, so that a run of failures never uses up the good ones.
  const outdated = (await listArchives(backupDir)).slice(0, -backupsKept);
  const drafts = (await readdir(backupDir)).filter((name) => draftName.test(name));
  for (const name of [...outdated, ...drafts]) await rm(path.join(backupDir, name));
}
