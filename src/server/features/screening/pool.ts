import { invalidField, Problem } from '../../../contract/problems.ts';
import type { Pool as PoolInput } from '../../../contract/screening.ts';
import { at } from '../../../domain/arrays.ts';
import { conditionText } from '../../../domain/screening/conditions.ts';
import { readCondition } from '../../../domain/screening/read-condition.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import { type AuditDetails, auditByTest } from '../examinees/audit-by-test.ts';
import type { TestWithParts } from '../tests/parts.ts';
import { loadParts } from '../tests/parts.ts';
import { listTestsById } from '../tests/queries.ts';
import { loadColumns } from './columns.ts';
import type { Column, Filter, FoundSeat, People } from './pool-sql.ts';

/** Some tests of one customer, with the columns that the caller may see and the conditions on them. */
export interface Pool extends People {
  customerId: string;
  partnerId: string;
  /** The tests, oldest first. */
  tests: TestWithParts[];
  columns: Column[];
  poolsUnlikeScores: boolean;
}

const maxKeysNamed = 30;

/** The column that an input names. */
export function columnOf({ columns }: Pick<Pool, 'columns'>, key: string, field: string): Column {
  const column = columns.find((each) => each.key === key);
  if (column) return column;
  const named = columns.slice(0, maxKeysNamed).map((each) => each.key);
  const keys = named.join('、') + (columns.length > named.length ? ' など' : '');
  throw invalidField(field, `列「${key}」は、選んだ検査にありません。${keys} から選んでください。`);
}

/** The column that people are filtered, sorted or cut by. Unlike scores are set against each other only if asked. */
export function comparedColumnOf(
  pool: Pick<Pool, 'columns' | 'poolsUnlikeScores'>,
  key: string,
  field: string,
): Column {
  const column = columnOf(pool, key, field);
  if (hasUnlikeScores(column) && !pool.poolsUnlikeScores) {
    throw new Problem('scores_not_comparable', { column: key, label: column.label });
  }
  return column;
}

export function hasUnlikeScores({ score }: Column): boolean {
  return score !== undefined && score.bases.length > 1;
}

export async function loadPool(
  context: StaffContext,
  tx: Sql,
  customerId: string,
  { testIds, where = [], poolsUnlikeScores = false }: Pick<PoolInput, 'testIds'> & Partial<PoolInput>,
): Promise<Pool> {
  const found = await listTestsById(tx, customerId, testIds);
  if (found.length < testIds.length) throw new Problem('not_found');
  const parts = await loadParts(tx, ...testIds);
  const tests = found.map((test) => ({ ...test, parts: parts.filter(({ testId }) => testId === test.id) }));
  const columns = await loadColumns(context, tx, customerId, tests);

  const filters = where.map((condition, index) => {
    const column = comparedColumnOf({ columns, poolsUnlikeScores }, condition.on, `where.${index}.on`);
    const reading = readCondition(column, condition);
    if (!reading.ok) throw invalidField(`where.${index}.${reading.field}`, reading.message);
    return { column, op: condition.op, values: reading.values };
  });
  return { customerId, partnerId: at(tests, 0).partnerId, tests, columns, filters, poolsUnlikeScores };
}

export function filterText({ column, op, values }: Filter): string {
  return conditionText(column, { op, value: values });
}

/** Logs the call's event once for each test whose people it showed or changed, or once for the customer. */
export async function auditPeople(
  context: StaffContext,
  tx: Sql,
  { partnerId, customerId }: Pick<Pool, 'partnerId' | 'customerId'>,
  seats: FoundSeat[],
  details: AuditDetails = {},
): Promise<void> {
  if (seats.length === 0) return context.audit(tx, { partnerId, customerId, ...details });
  const people = seats.map(({ id, testId }) => ({ partnerId, customerId, testId, seatId: id }));
  return auditByTest(context, tx, people, details);
}
