import { createHash, randomUUID } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import pg from 'pg';
import { migrations } from '../migrations/migrations.ts';
import { openDatabase } from '../platform/database/database.ts';
import { startEmbeddedEngine } from '../platform/database/embedded.ts';
import { engineVersion } from '../platform/database/embedded-folder.ts';
import { connect } from '../platform/database/pool.ts';
import { installedPath } from '../platform/installation.ts';
import { startJobs } from '../platform/jobs/runner.ts';
import { createLog } from '../platform/log.ts';
import { readSettings } from '../platform/settings.ts';

let compiledEngine: WebAssembly.Module | undefined;

/** While one module lives, V8 lends its machine code to every thread that loads the same bytes. */
function keepEngineCompiled(): void {
  if (compiledEngine) return;
  const file = installedPath('node_modules/@electric-sql/pglite/dist/pglite.wasm');
  compiledEngine = new WebAssembly.Module(readFileSync(file));
}

/** Building an embedded database takes seconds, so it is done once, kept under `name`, and copied. */
async function keptFolder(name: string, build: (dataDir: string) => Promise<void>): Promise<string> {
  const kept = installedPath('node_modules/.cache', `${engineVersion} ${name}`.replaceAll(' ', '-'));
  if (existsSync(kept)) return kept;

  const draft = `${kept}-${randomUUID()}`;
  mkdirSync(draft, { recursive: true });
  await build(draft);
  try {
    renameSync(draft, kept);
  } catch {
    // Another test file was first.
    rmSync(draft, { recursive: true });
  }
  return kept;
}

function emptyFolder(): Promise<string> {
  return keptFolder('empty', async (dataDir) => {
    await (await startEmbeddedEngine(path.join(dataDir, 'database'))).close();
  });
}

function migratedFolder(): Promise<string> {
  const lockFile = readFileSync(installedPath('package-lock.json'));
  const digest = createHash('sha256').update(JSON.stringify(migrations)).update(lockFile).digest('hex');
  return keptFolder(digest.slice(0, 12), async (DATA_DIR) => {
    cpSync(await emptyFolder(), DATA_DIR, { recursive: true });
    const settings = readSettings({ DATA_DIR });
    const log = createLog(settings);
    const connection = await connect(settings, log);
    await openDatabase(connection, migrations);
    await (await startJobs(connection, [], log)).stop();
    await connection.close();
  });
}

/** Runs SQL on a connection of its own, and gives the rows. */
export async function onServer(url: string, statement: string): Promise<pg.QueryResultRow[]> {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(statement).finally(() => client.end())).rows;
}

/** A pooler keeps its sessions open. `with (force)` would end them, but is refused while autovacuum is at work. */
async function dropDatabase(serverUrl: string, name: string): Promise<void> {
  const sessions = `pg_stat_activity where datname = '${name}' and pg_has_role(usesysid, 'usage')`;
  await onServer(serverUrl, `alter database ${name} allow_connections false`);
  await onServer(serverUrl, `select pg_terminate_backend(pid) from ${sessions}`);
  await onServer(serverUrl, `drop database ${name}`);
}

export interface Scratch {
  variables: { DATA_DIR: string; DATABASE_URL?: string };
  remove(): Promise<void>;
}

/**
 * An empty installation: on the embedded engine, or with `serverUrl` in a new database on that server.
 * With `mayBeMigrated` it can have its tables already, which spares the start some seconds.
 */
export async function makeScratch(
  serverUrl = process.env.TEST_DATABASE_URL,
  { mayBeMigrated = false } = {},
): Promise<Scratch> {
  const DATA_DIR = mkdtempSync(path.join(tmpdir(), 'mochiaji-test-'));
  const removeFolder = async (): Promise<void> => rmSync(DATA_DIR, { recursive: true, force: true });
  if (!serverUrl) {
    keepEngineCompiled();
    cpSync(await (mayBeMigrated ? migratedFolder() : emptyFolder()), DATA_DIR, { recursive: true });
    return { variables: { DATA_DIR }, remove: removeFolder };
  }

  const name = `test_${randomUUID().replaceAll('-', '')}`;
  await onServer(serverUrl, `create database ${name}`);
  const url = Object.assign(new URL(serverUrl), { pathname: name });
  return {
    variables: { DATA_DIR, DATABASE_URL: url.href },
    remove: () => dropDatabase(serverUrl, name).finally(removeFolder),
  };
}
