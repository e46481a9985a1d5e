import { CamelCasePlugin, Kysely, PostgresDialect, type PostgresPool, type PostgresPoolClient } from 'kysely';
import type pg from 'pg';
import type { BasePool, Wait } from './base-pool.ts';
import type { Sql, Tables } from './tables.ts';

/** Only so many statements get names, because a connection keeps every statement that it has prepared. */
const maxNamedStatements = 200;

const names = new Map<string, string>();

function nameOf(text: string): string | undefined {
  if (!names.has(text) && names.size < maxNamedStatements) names.set(text, `frequent-${names.size}`);
  return names.get(text);
}

interface Options {
  /** Each statement is parsed and planned once for a connection instead of every time. */
  isFrequent?: boolean;
  waits?: Wait;
}

/** A pool that only lends `client`, so that Kysely's statements join the transaction that it has begun. */
export function poolOfOne(client: pg.ClientBase): PostgresPool {
  const borrowed = { query: client.query.bind(client), release: () => {} };
  return { connect: async () => borrowed, end: async () => {} };
}

export function queryBuilderOn(pool: PostgresPool): Sql {
  const plugins = [new CamelCasePlugin({ maintainNestedObjectKeys: true })];
  return new Kysely<Tables>({ dialect: new PostgresDialect({ pool }), plugins });
}

/** A query builder that leases its connections from one of our pools. */
export function sqlOver(pool: BasePool, { isFrequent = false, waits }: Options = {}): Sql {
  async function connect(): Promise<PostgresPoolClient> {
    const { begin, run, release } = await pool.lease();
    const query = (text: string, values: unknown[]): unknown =>
      text === 'begin' ? begin() : run({ text, values, waits, name: isFrequent ? nameOf(text) : undefined });
    return { query, release } as PostgresPoolClient;
  }
  return queryBuilderOn({ connect, end: async () => {} });
}
