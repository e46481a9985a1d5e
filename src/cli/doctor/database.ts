import { existsSync } from 'node:fs';
import type pg from 'pg';
import { countMissingFiles, wrongStorageRemedy } from '../../server/features/backups/back-up.ts';
import { migrations } from '../../server/migrations/migrations.ts';
import { listMigrations } from '../../server/platform/backup/tables.ts';
import { probeDatabase } from '../../server/platform/database/database.ts';
import { FolderInUseError } from '../../server/platform/database/embedded-folder.ts';
import { type Connection, connect, embeddedFolder } from '../../server/platform/database/pool.ts';
import { findPreflightErrors } from '../../server/platform/database/preflight.ts';
import { askAdministrator, findRoleSetUp } from '../../server/platform/database/restricted-role.ts';
import { createLog } from '../../server/platform/log.ts';
import type { Settings } from '../../server/platform/settings.ts';
import { type Finding, fault, ok, warning } from './finding.ts';

const toleratedSkewSeconds = 5;
const sampledFileCount = 20;

async function checkServer({ pool, hasPooler, now }: Connection): Promise<Finding[]> {
  const { rows } = await pool.query(`
    select
      current_setting('server_version_num')::integer / 10000 as version,
      current_setting('fsync') = 'on' and current_setting('synchronous_commit') <> 'off' as is_durable,
      current_setting('transaction_read_only')::boolean as is_read_only
  `);
  const [{ version, is_durable: isDurable, is_read_only: isReadOnly }] = rows;
  const skewSeconds = Math.round(Math.abs(now().getTime() - Date.now()) / 1000);

  const findings = [
    ok(`PostgreSQL ${version} に${hasPooler ? '、コネクションプーラー経由で' : ''}接続できました。`),
    ...(await findPreflightErrors(pool)).map(fault),
  ];
  if (isReadOnly) {
    findings.push(fault('読み取り専用です。DATABASE_URL には、書き込めるサーバーを指定してください。'));
  }
  if (!isDurable) {
    findings.push(fault('障害のときに回答を失います。fsync と synchronous_commit を on にしてください。'));
  }
  if (skewSeconds > toleratedSkewSeconds) {
    findings.push(
      warning(
        `このマシンと時刻が ${skewSeconds} 秒ずれています。期限はデータベースの時刻で判定します。NTP で合わせてください。`,
      ),
    );
  }
  return findings;
}

/** Checks the restricted role. A start creates it and mends its grant, if the owner has the right to. */
async function checkRole(pool: pg.Pool, hasTables: boolean): Promise<Finding[]> {
  const { statements, ownerMayCreateRoles } = await findRoleSetUp(pool);
  if (!statements) return [];
  if (!ownerMayCreateRoles) return [fault(askAdministrator(statements))];
  if (!hasTables) return [];
  return [
    fault(
      `管理画面で使うロールの権限がありません。サーバーを起動し直すか、次を実行してください: ${statements}`,
    ),
  ];
}

/** Reports the tables that a role other than the owner may read in full. */
async function checkExposedTables(pool: pg.Pool, hasPendingMigrations: boolean): Promise<Finding[]> {
  const { rows } = await pool.query(`
    select distinct relname as name from pg_class, aclexplode(relacl)
    where relnamespace = 'public'::regnamespace and relkind = 'r' and not relrowsecurity and grantee <> relowner
    order by name
  `);
  if (rows.length === 0) return [];
  const remedy = hasPendingMigrations
    ? 'この版でサーバーを起動すると保護されます。'
    : 'alter table テーブル名 enable row level security; を実行してください。';
  const names = rows.map(({ name }) => name).join('、');
  return [
    fault(`行レベルセキュリティのないテーブルが、ほかのロールに公開されています（${names}）。${remedy}`),
  ];
}

function checkMigrations(applied: string[]): Finding {
  if (applied.some((name) => !(name in migrations))) {
    return fault('より新しい版のデータです。その版以降の Mochiaji を使ってください。');
  }
  const pendingCount = Object.keys(migrations).length - applied.length;
  return ok(pendingCount > 0 ? `次の起動時に ${pendingCount} 件の更新を行います。` : 'テーブルは最新です。');
}

/** Runs the same probe as /readyz. */
function checkCalls(connection: Connection): Promise<Finding> {
  return probeDatabase(connection).then(
    () => ok('回答の保存と管理画面の操作に必要な処理を実行できました。'),
    ({ message }) =>
      fault(
        `回答の保存や管理画面の操作ができません（${message}）。DATABASE_URL が、書き込めるサーバーとデータベースの所有者を指しているか確認してください。`,
      ),
  );
}

async function checkTables(connection: Connection): Promise<Finding[]> {
  const { pool } = connection;
  const table = await pool.query("select from pg_tables where tablename = 'kysely_migration'");
  const applied = table.rowCount ? await listMigrations(pool) : [];
  const hasTables = applied.length > 0;
  const roleFaults = await checkRole(pool, hasTables);
  const findings = [...roleFaults, checkMigrations(applied)];
  if (!hasTables) return findings;

  if (roleFaults.length === 0) findings.push(await checkCalls(connection));
  return [...findings, ...(await checkExposedTables(pool, applied.length < Object.keys(migrations).length))];
}

async function checkStoredFiles(pool: pg.Pool, settings: Settings): Promise<Finding[]> {
  // Tables that are not there yet, and storage that fails, have findings of their own.
  const missingCount = await countMissingFiles(pool, settings, sampledFileCount).catch(() => 0);
  if (missingCount === 0) return [];
  return [
    fault(`最近保存したファイルのうち ${missingCount} 件が、保存先にありません。${wrongStorageRemedy}`),
  ];
}

/** Checks the database without creating or migrating it. */
export async function checkDatabase(settings: Settings): Promise<Finding[]> {
  if (!settings.databaseUrl && !existsSync(embeddedFolder(settings))) {
    return [ok('組み込みデータベースは、最初の起動時に作成します。')];
  }
  const connection = await connect(settings, createLog(settings)).catch((error) => {
    if (!(error instanceof FolderInUseError)) throw error;
  });
  if (!connection) return [ok('起動中のサーバーが使用しています。状態は /readyz で確認できます。')];
  try {
    return [
      ...(await checkServer(connection)),
      ...(await checkTables(connection)),
      ...(await checkStoredFiles(connection.pool, settings)),
    ];
  } finally {
    await connection.close();
  }
}
