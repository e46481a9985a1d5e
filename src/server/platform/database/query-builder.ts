import { CamelCasePlugin, Kysely, PostgresDialect, type PostgresPoolClient } from 'kysely';
import type { BasePool, Wait } from './base-pool.ts';
import type { Sql, Tables } from './tables.ts';

/** A connection keeps every statement that it has prepared, so SQL that varies must not pile up there. */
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

/** Kysely on a pool's connections. */
export function sqlOver(pool: BasePool, { isFrequent = false, waits }: Options = {}): Sql {
  async function connect(): Promise<PostgresPoolClient> {
    const { begin, run, release } = await pool.lease();
    const query = (text: string, values: unknown[]): unknown =>
      text === 'begin' ? begin() : run({ text, values, waits, name: isFrequent ? nameOf(text) : undefined });
    return { query, release } as PostgresPoolClient;
  }

  return new Kysely<Tables>({
    dialect: new PostgresDialect({ pool: { connect, end: async () => {} } }),
    plugins: [new CamelCasePlugin({ maintainNestedObjectKeys: true })],
  });
}
