import type pg from 'pg';
import { type Column, type Relation, readRelations, readSequencesAndFunctions } from './catalogue.ts';

const heading = `-- The schema after all migrations: tables, then views, then sequences and the signatures of functions.
-- It is for reading, not for running. \`npm run schema\` writes it, and \`npm test\` fails when it is out of date.
-- To change the schema, add a migration in src/server/migrations. The functions' bodies are there too.
--
-- Roles have the names that the embedded database gives them. "postgres" owns everything and passes row-level
-- security. Staff calls run as "postgres_tenant", so a table with no grant is closed to them.`;

/** Puts keywords in lower case, and drops the casts, aliases and defaults that PostgreSQL adds to what was written. */
function tidy(sql: string): string {
  return sql
    .replace(/'[^']*'|"[^"]*"|[A-Z]+/g, (word) => (/^['"]/.test(word) ? word : word.toLowerCase()))
    .replace(/'::text(?![\w[])/g, "'")
    .replace(/\(\( select (\w+)\(\) as \1\)\)/g, '(select $1())')
    .replace(/\( select (\w+)\(\) as \1\)/g, '(select $1())')
    .replaceAll('( select', '(select')
    .replaceAll(' using btree', '')
    .replaceAll('timestamp with time zone', 'timestamptz');
}

function oneLine(sql: string): string {
  return tidy(sql.replace(/\s*\n\s*/g, ' '));
}

function describeColumn({ name, type, isNullable, filledBy }: Column): string {
  return [name, type, !isNullable && 'not null', filledBy].filter(Boolean).join(' ');
}

function describeRelation(relation: Relation): string {
  const { name, query, columns, constraints, indexes, triggers, policies, grants } = relation;
  const options = relation.options ? ` with (${relation.options.join(', ')})` : '';
  const members = [...columns.map(describeColumn), ...constraints].map((member) => `  ${oneLine(member)}`);
  const definition = query
    ? `create view ${name}${options} as\n${tidy(query)}`
    : `create table ${name} (\n${members.join(',\n')}\n)${options};`;

  const statements = [...indexes, ...triggers];
  if (relation.hasRowSecurity) statements.push(`alter table ${name} enable row level security`);
  if (relation.forcesRowSecurity) statements.push(`alter table ${name} force row level security`);
  statements.push(...policies, ...grants);
  const lines = statements.map((each) => `${oneLine(each).replace(/ (using|with check) \(/g, '\n  $1 (')};`);
  return [definition, ...lines].join('\n');
}

/** The text of docs/developing/schema.sql. */
export async function describeSchema(pool: pg.Pool): Promise<string> {
  const relations = await readRelations(pool);
  const tables = relations.filter(({ query }) => !query).map(describeRelation);
  const views = relations.filter(({ query }) => query).map(describeRelation);
  const others = (await readSequencesAndFunctions(pool)).map((statement) => `${oneLine(statement)};`);
  return `${[heading, ...tables, ...views, others.join('\n')].join('\n\n')}\n`;
}
