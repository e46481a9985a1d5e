import { Kysely, type Migration, Migrator, PostgresAdapter, PostgresDialect, sql } from 'kysely';
import type pg from 'pg';
import { StartError } from '../start-error.ts';
import { poolOfOne } from './query-builder.ts';
import { ensureRestrictedRole } from './restricted-role.ts';

/** SQL scripts by name. They run in the order of their names, each once. */
export type Migrations = Record<string, string>;

/** Kysely's own lock belongs to a session, which behind a pooler may pass to someone else while it is held. */
class AdapterWithoutLock extends PostgresAdapter {
  override async acquireMigrationLock(): Promise<void> {}
  override async releaseMigrationLock(): Promise<void> {}
}

class DialectWithoutLock extends PostgresDialect {
  override createAdapter(): PostgresAdapter {
    return new AdapterWithoutLock();
  }
}

function migratorOn(client: pg.PoolClient, scripts: Migrations): Migrator {
  const migrations: Record<string, Migration> = {};
  for (const [name, script] of Object.entries(scripts)) {
    migrations[name] = { up: async (tx) => void (await sql.raw(script).execute(tx)) };
  }
  return new Migrator({
    db: new Kysely({ dialect: new DialectWithoutLock({ pool: poolOfOne(client) }) }),
    disableTransactions: true,
    provider: { getMigrations: async () => migrations },
  });
}

/** Migrates inside the caller's transaction, so that a later failure rolls the migrations back too. */
export async function migrateWithin(client: pg.PoolClient, scripts: Migrations): Promise<void> {
  // Processes that start together take turns.
  await client.query(`
    set local statement_timeout = 0;
    select pg_advisory_xact_lock(hashtextextended('migrations', 0))
  `);
  await ensureRestrictedRole(client);

  const { error } = await migratorOn(client, scripts).migrateToLatest();
  if (!error) return;
  if (/previously executed migration .* is missing/.test(String(error))) {
    throw new StartError(
      'より新しい版の Mochiaji で更新されたデータです。データは変更していません。その版以降で起動してください。',
    );
  }
  throw new StartError(`データベースを更新できません。データは変更していません。\n${error}`, {
    cause: error,
  });
}

export async function migrate(pool: pg.Pool, scripts: Migrations): Promise<void> {
  const client = await pool.connect();
  try {
    // The timeout frees the migrations' lock if this process goes silent while it holds it.
    await client.query("begin; set local idle_in_transaction_session_timeout = '1min'");
    await migrateWithin(client, scripts);
    await client.query('commit');
    client.release();
  } catch (error) {
    // A failed rollback is ignored, so that it does not hide the original error.
    await client.query('rollback').catch(() => {});
    client.release(true);
    throw error;
  }
}
