import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { createApp } from '../../app.ts';
import { connect } from '../../platform/database/pool.ts';
import { createLog } from '../../platform/log.ts';
import { readSettings } from '../../platform/settings.ts';
import { makeScratch } from '../../test-support/scratch.ts';
import { listArchives } from './nightly.ts';

test('a backup and a vacuum that fell due while the server was off are made up at the next start', async () => {
  const scratch = await makeScratch('', { mayBeMigrated: true });
  const BACKUP_DIR = mkdtempSync(path.join(tmpdir(), 'mochiaji-backups-'));
  onTestFinished(() => scratch.remove().finally(() => rmSync(BACKUP_DIR, { recursive: true })));
  const settings = readSettings({ ...scratch.variables, BACKUP_DIR, LOG_LEVEL: 'error' });
  async function whileOff(statement) {
    const { pool, close } = await connect(settings, createLog(settings));
    return pool.query(statement).finally(close);
  }

  await (await createApp(settings)).close();
  // The job queue keeps time by the database's clock, so its records are moved back instead.
  await whileOff(`
    update pgboss.version set cron_on = now() - interval '3 days';
    update pgboss.schedule set created_on = now() - interval '4 days', sent_on = now() - interval '4 days';
    delete from pgboss.job`);

  const { close } = await createApp(settings);
  await expect
    .poll(() => listArchives(BACKUP_DIR), { timeout: 100_000 })
    .toHaveLength(1)
    .finally(close);
  const { rows } = await whileOff(
    "select name from pgboss.job where name in ('backups.nightly', 'database.vacuum') order by name",
  );
  expect(rows).toEqual([{ name: 'backups.nightly' }, { name: 'database.vacuum' }]);
});
