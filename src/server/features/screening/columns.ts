import { sql } from 'kysely';
import type { Field } from '../../../domain/fields/field.ts';
import { jobMeasures } from '../../../domain/scoring/job-measure.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import { listFields } from '../fields/queries.ts';
import type { TestWithParts } from '../tests/parts.ts';
import { listJobProfiles } from '../weights/queries.ts';
import { loadInterviewColumns } from './interview-columns.ts';
import { detailColumns, flagsColumn, testColumn, verdictColumn } from './person-columns.ts';
import type { Column } from './pool-sql.ts';
import { scoreColumns } from './score-columns.ts';

/** The table opens with the first two fields, so that it fits a laptop. */
const defaultFieldCount = 2;

function fieldColumn({ key, name, type, choices }: Field, index: number): Column {
  const text = sql<string | null>`(seats.fields ->> ${key}::text)`;
  return {
    key: `fields.${key}`,
    label: name,
    group: '項目',
    type,
    choices: choices?.map((value) => ({ value, label: value })),
    isDefault: index < defaultFieldCount,
    cell: type === 'number' ? sql`${text}::float8` : text,
    sortKey: choices && sql`array_position(${choices}::text[], ${text})`,
  };
}

/** Every column that the caller may see of these tests' people, in the table's default order. */
export async function loadColumns(
  context: StaffContext,
  tx: Sql,
  customerId: string,
  tests: TestWithParts[],
): Promise<Column[]> {
  const fields = await listFields(tx, customerId);
  const profiles = await listJobProfiles(tx, customerId);
  return [
    testColumn(tests),
    ...fields.map(fieldColumn),
    ...scoreColumns(tests, (parts) => jobMeasures(profiles, parts)),
    flagsColumn,
    ...(await loadInterviewColumns(tx, customerId, tests)),
    verdictColumn,
    ...detailColumns(context.actor),
  ];
}
