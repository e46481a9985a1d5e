import { sql } from 'kysely';
import { can } from '../../../domain/access/abilities.ts';
import type { Actor } from '../../../domain/access/tenants.ts';
import { genderLabels, verdictLabels } from '../../../domain/examinees/person.ts';
import { seatStatusLabels } from '../../../domain/examinees/status.ts';
import type { TestWithParts } from '../tests/parts.ts';
import { showsId } from '../tests/seat-sql.ts';
import type { Column } from './pool-sql.ts';

const common = { group: '基本', isDefault: false };

function choicesOf(
  labels: Record<string, string>,
  read: (key: string) => string | number,
): Column['choices'] {
  return Object.entries(labels).map(([key, label]) => ({ value: read(key), label }));
}

function textColumn(key: string, label: string): Column {
  return { ...common, key, label, type: 'text', cell: sql.ref(`seats.${key}`) };
}

export function testColumn(tests: TestWithParts[]): Column {
  return {
    ...common,
    key: 'test',
    label: '検査',
    type: 'choice',
    choices: tests.map(({ id, name }) => ({ value: id, label: name })),
    isDefault: tests.length > 1,
    cell: sql`seats.test_id`,
    sortKey: sql`array_position(${tests.map(({ id }) => id)}::uuid[], seats.test_id)`,
  };
}

export const flagsColumn: Column = {
  ...common,
  key: 'flags',
  label: '確認したい点',
  type: 'choice',
  choices: choicesOf({ none: 'なし', flagged: 'あり' }, String),
  isDefault: true,
  cell: sql`case seats.is_flagged when true then 'flagged' when false then 'none' end`,
};

export const verdictColumn: Column = {
  ...common,
  key: 'verdict',
  label: '合否',
  type: 'choice',
  choices: choicesOf(verdictLabels, Number),
  isDefault: true,
  cell: sql`seats.verdict`,
};

/** The rest of what every seat has. A viewer gets no address or memo, and no ID that would open a seat. */
export function detailColumns(actor: Actor): Column[] {
  const columns: Column[] = [
    { ...textColumn('loginId', '受検者ID'), cell: sql`case when ${showsId} then seats.login_id end` },
    {
      ...common,
      key: 'status',
      label: 'ステータス',
      type: 'choice',
      choices: choicesOf(seatStatusLabels, String),
      cell: sql`seats.status`,
    },
    {
      ...common,
      key: 'testedOn',
      label: '受検日',
      type: 'date',
      // The test day is the day of the start, as in reports and exports.
      cell: sql`to_char(seats.started_at at time zone interval '+09:00', 'YYYY-MM-DD')`,
      sortKey: sql`seats.started_at`,
    },
    {
      ...common,
      key: 'gender',
      label: '性別',
      type: 'choice',
      choices: choicesOf(genderLabels, Number),
      cell: sql`seats.gender`,
      isBarredFromDecisions: true,
    },
  ];
  if (!can(actor, 'examinees.edit')) return columns;
  const forOwners = { email: 'メールアドレス', memo1: 'メモ1', memo2: 'メモ2' };
  return [...columns, ...Object.entries(forOwners).map(([key, label]) => textColumn(key, label))];
}
