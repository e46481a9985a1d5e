import { existsSync } from 'node:fs';
import path from 'node:path';
import pg from 'pg';
import type { Log } from '../log.ts';
import type { Settings } from '../settings.ts';
import { StartError } from '../start-error.ts';
import { type BasePool, connectionTimeoutMs, LocalPool, QueuedPool } from './base-pool.ts';
import { followDatabaseClock } from './clock.ts';
import { startEmbeddedEngine } from './embedded.ts';
import { GuardedPool } from './guarded-pool.ts';

export type Engine = 'pglite' | 'postgres';

export interface Connection {
  engine: Engine;
  /** A pooler such as PgBouncer stands between us and the server. */
  hasPooler: boolean;
  /** The bare pool, for migrations, backups and other maintenance whose statements may be very long. */
  pool: pg.Pool;
  /** Saves and probes use this pool directly. All other work waits its turn in `queued`. */
  unqueued: BasePool;
  queued: QueuedPool;
  /** The database's time, which all processes share. */
  now(): Date;
  close(): Promise<void>;
}

const connectionsKeptForSaves = 2;

const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.INT8, Number);
types.setTypeParser(pg.types.builtins.NUMERIC, Number);
// A date stays `YYYY-MM-DD`: as a Date it would move with the host's time zone.
types.setTypeParser(pg.types.builtins.DATE, (date: string) => date);

/** Without listeners a dropped connection would end the process. A query in flight reports its own failure. */
function surviveLostConnections(pool: pg.Pool, log: Log): void {
  pool.on('error', (error) => log.warn({ err: error }, 'An idle database connection was lost'));
  pool.on('connect', (client) => client.on('error', () => {}));
}

export function embeddedFolder({ dataDir }: Settings): string {
  return path.join(dataDir, 'database');
}

export async function connectEmbedded(folder: string, log: Log): Promise<Connection> {
  const embedded = await startEmbeddedEngine(folder);
  const pool = new pg.Pool({
    types,
    stream: embedded.openSocket,
    user: 'postgres',
    database: 'postgres',
    ssl: false,
    max: 1,
    idleTimeoutMillis: 0,
    connectionTimeoutMillis: connectionTimeoutMs,
  });
  surviveLostConnections(pool, log);
  const unqueued = new LocalPool(pool);
  return {
    engine: 'pglite',
    hasPooler: false,
    pool,
    unqueued,
    queued: new QueuedPool(unqueued, 1),
    now: () => new Date(),
    close: () => pool.end().finally(embedded.close),
  };
}

/** Remedies for TLS failures, matched on Node's error code or the message of `pg`, PostgreSQL, PgBouncer or a host. */
const tlsRemedies: [RegExp, string][] = [
  [
    /SELF_SIGNED_CERT|UNABLE_TO_VERIFY_LEAF|UNABLE_TO_GET_ISSUER|^ENOENT ENOENT.*open/,
    'サーバーの証明書を検証できません。提供元のCA証明書を保存し、DATABASE_URL の末尾を ?sslmode=verify-full&sslrootcert=/path/to/ca.pem のようにしてください。',
  ],
  [
    /ERR_TLS_CERT_ALTNAME_INVALID/,
    '証明書のホスト名が接続先と違います。DATABASE_URL のホストを証明書の名前にしてください。それができない場合は、末尾を ?uselibpqcompat=true&sslmode=verify-ca&sslrootcert=/path/to/ca.pem のようにしてください。',
  ],
  [
    /CERT_HAS_EXPIRED|CERT_NOT_YET_VALID/,
    '証明書が有効期間外です。サーバーの証明書と、DATABASE_URL の sslrootcert に指定したCA証明書を更新してください。',
  ],
  [
    /does not support SSL/,
    'サーバーがTLSに対応していません。サーバーでTLSを有効にするか、信頼できるネットワーク内であれば、DATABASE_URL の末尾を ?sslmode=disable にしてください。',
  ],
  [
    /no encryption|SSL off|(SSL|TLS)\b.* required|connection is insecure/i,
    'サーバーがTLSでの接続を求めている可能性があります。DATABASE_URL の末尾に ?sslmode=verify-full を付けてください。',
  ],
];

/** Says why the first connection to a PostgreSQL server failed, and what to put in DATABASE_URL. */
function explainConnectionFailure(error: NodeJS.ErrnoException, connectionString: string): string {
  const [, tlsRemedy] = tlsRemedies.find(([signs]) => signs.test(`${error.code} ${error.message}`)) ?? [];
  const remedy = URL.canParse(connectionString)
    ? 'DATABASE_URL を確認してください。'
    : 'DATABASE_URL を確認してください。パスワードの記号は、# を %23 のように URL の形式で書きます。';
  return `データベースに接続できません（${error.message || error.code}）。${tlsRemedy ?? remedy}`;
}

export async function connect(settings: Settings, log: Log): Promise<Connection> {
  const { databaseUrl: connectionString, databaseConnections: max } = settings;
  if (!connectionString) return connectEmbedded(embeddedFolder(settings), log);

  const guarded = new GuardedPool({ types, connectionString, max });
  for (const pool of guarded.pools) surviveLostConnections(pool, log);
  const clock = await followDatabaseClock(guarded).catch((cause) => {
    throw new StartError(explainConnectionFailure(cause, connectionString), { cause });
  });
  return {
    engine: 'postgres',
    hasPooler: guarded.hasPooler,
    pool: guarded.pool,
    unqueued: guarded,
    queued: new QueuedPool(guarded, max - connectionsKeptForSaves),
    now: clock.now,
    close() {
      clock.stop();
      return guarded.end();
    },
  };
}

/** Connects only to an existing installation, so that a command run in the wrong place does not create a new one. */
export async function connectExisting(settings: Settings, log: Log): Promise<Connection> {
  const remedy = 'DATA_DIR と DATABASE_URL が、サーバーと同じ設定か確認してください。';
  const folder = embeddedFolder(settings);
  if (!settings.databaseUrl && !existsSync(folder)) throw new StartError(`${folder} がありません。${remedy}`);

  const connection = await connect(settings, log);
  const { rows } = await connection.pool.query("select to_regclass('accounts') as found");
  if (rows[0].found) return connection;
  await connection.close();
  throw new StartError(`データベースが空です。${remedy}`);
}
