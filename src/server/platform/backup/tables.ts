import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import pg from 'pg';
import { poolOfOne, queryBuilderOn } from '../database/query-builder.ts';
import type { Sql } from '../database/tables.ts';

// Tables are found in the catalogue, so a new one is backed up by itself. A row travels as PostgreSQL's own
// text form of it, which is exact for every type, as one JSON string a line.

type Client = pg.ClientBase;
const quote = pg.escapeIdentifier;

const rowsPerFetch = 500;
const charactersPerInsert = 2_000_000;

/** The text forms of dates and numbers must not depend on a server's settings. */
export const fixTextForms = `
  set local datestyle = 'ISO, YMD';
  set local intervalstyle = 'postgres';
  set local extra_float_digits = 3;
  set local statement_timeout = 0;
  set local idle_in_transaction_session_timeout = 0`;

/** Lets the features' queries run in the transaction that `client` has begun. */
export function sqlWithin(client: Client): Sql {
  return queryBuilderOn(poolOfOne(client));
}

/** Lists our tables. The job queue's are left out, as they are in a schema of their own. */
export async function listTables(client: Client): Promise<string[]> {
  const { rows } = await client.query(`
    select tablename from pg_tables
    where schemaname = current_schema() and tablename not like 'kysely\\_%'
    order by tablename
  `);
  return rows.map((row) => row.tablename);
}

export async function listMigrations(client: Client | pg.Pool): Promise<string[]> {
  const { rows } = await client.query('select name from kysely_migration order by name');
  return rows.map((row) => row.name);
}

export async function readSequences(client: Client): Promise<Record<string, number>> {
  const { rows } = await client.query(
    'select sequencename, last_value from pg_sequences where schemaname = current_schema() and last_value is not null',
  );
  return Object.fromEntries(rows.map((row) => [row.sequencename, row.last_value]));
}

export async function writeSequences(client: Client, sequences: Record<string, number>): Promise<void> {
  for (const [name, value] of Object.entries(sequences)) {
    await client.query('select setval($1, $2)', [quote(name), value]);
  }
}

export async function* dumpRows(client: Client, table: string): AsyncGenerator<string> {
  await client.query(`declare dump cursor for select (whole.*)::text as line from ${quote(table)} whole`);
  for (;;) {
    const { rows } = await client.query(`fetch ${rowsPerFetch} from dump`);
    if (rows.length === 0) break;
    yield rows.map((row) => `${JSON.stringify(row.line)}\n`).join('');
  }
  await client.query('close dump');
}

export async function loadRows(client: Client, table: string, lines: Readable): Promise<void> {
  const { rows } = await client.query(
    `select string_agg(quote_ident(attname), ', ') as columns from pg_attribute
     where attrelid = $1::regclass and attnum > 0 and not attisdropped and attgenerated = ''`,
    [quote(table)],
  );
  const [{ columns }] = rows;
  const insert = `
    insert into ${quote(table)} (${columns}) overriding system value
    select ${columns} from unnest($1::text[]::${quote(table)}[])`;

  // A migration may have put rows in the table.
  await client.query(`delete from ${quote(table)}`);
  let batch: string[] = [];
  let size = 0;
  for await (const line of createInterface(lines)) {
    batch.push(JSON.parse(line));
    size += line.length;
    if (size < charactersPerInsert) continue;
    await client.query(insert, [batch]);
    [batch, size] = [[], 0];
  }
  await client.query(insert, [batch]);
}

/** Lets `work` load rows in any order, without triggers counting them again. Restoring the keys checks every row. */
export async function withoutKeysAndTriggers(client: Client, work: () => Promise<void>): Promise<void> {
  const tables = (await listTables(client)).map(quote);
  const { rows: keys } = await client.query(`
    select conrelid::regclass::text as "table", quote_ident(conname) as name, pg_get_constraintdef(oid) as definition
    from pg_constraint
    where contype = 'f' and connamespace = current_schema()::regnamespace
    order by oid
  `);
  for (const { table, name } of keys) await client.query(`alter table ${table} drop constraint ${name}`);
  for (const table of tables) await client.query(`alter table ${table} disable trigger user`);

  await work();

  for (const table of tables) await client.query(`alter table ${table} enable trigger user`);
  for (const { table, name, definition } of keys) {
    await client.query(`alter table ${table} add constraint ${name} ${definition}`);
  }
}
