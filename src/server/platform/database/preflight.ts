import type pg from 'pg';
import { StartError } from '../start-error.ts';

const oldestVersion = 15;

/** Lists the reasons why this database cannot hold our tables, each with its remedy. */
export async function findPreflightErrors(db: pg.Pool | pg.PoolClient): Promise<string[]> {
  const { rows } = await db.query(`
    select
      current_setting('server_version_num')::integer / 10000 as version,
      current_setting('server_encoding') as encoding,
      has_schema_privilege(current_schema(), 'create')
        and (to_regnamespace('pgboss') is not null or has_database_privilege(current_database(), 'create'))
        as may_create
  `);
  const [{ version, encoding, may_create: mayCreate }] = rows;

  const errors: string[] = [];
  if (version < oldestVersion) {
    errors.push(`PostgreSQL ${version} には対応していません。${oldestVersion} 以降に更新してください。`);
  }
  if (encoding !== 'UTF8') {
    errors.push(`データベースの文字コードが ${encoding} です。UTF8 で作り直してください。`);
  }
  if (!mayCreate) {
    errors.push(
      'テーブルを作成する権限がありません。DATABASE_URL には、データベースの所有者を指定してください。',
    );
  }
  return errors;
}

/** Stops the start if the database is unsuitable. A migration would fail too, but would name no remedy. */
export async function runPreflight(db: pg.Pool | pg.PoolClient): Promise<void> {
  const errors = await findPreflightErrors(db);
  if (errors.length > 0) throw new StartError(errors.join('\n'));
}
