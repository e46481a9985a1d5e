import { type Expression, type SqlBool, sql } from 'kysely';

/** True when the column has one of the values. One value gets a plain `=`, whose plan a prepared statement can keep. */
export function isOneOf(column: string, values: readonly unknown[]): Expression<SqlBool> {
  return values.length === 1
    ? sql`${sql.ref(column)} = ${values[0]}`
    : sql`${sql.ref(column)} = any (${values})`;
}

/** True for a blank word, or when any of the columns contains it, whatever its width, case, spaces or kana. */
export function contains(word: string, ...columns: string[]): Expression<SqlBool> {
  if (word === '') return sql<boolean>`true`;
  const tests = columns.map((column) => sql`strpos(search_key(${sql.ref(column)}), search_key(${word})) > 0`);
  return sql<boolean>`(${sql.join(tests, sql` or `)})`;
}
