import type { FieldError } from '../../../contract/problems/define.ts';
import { Problem } from '../../../contract/problems.ts';
import { type Field, type FieldChanges, hasAny } from '../../../domain/fields/field.ts';
import { valueReader } from '../../../domain/fields/read-value.ts';
import type { Sql } from '../../platform/database/tables.ts';
import { lockCustomer } from '../companies/queries.ts';
import { listFields } from './queries.ts';

/** Gives the fields and keeps them unchanged until `tx` ends. Call it before locking a test or a seat. */
export async function lockFields(tx: Sql, customerId: string): Promise<Field[]> {
  await lockCustomer(tx, customerId, 'rely');
  return listFields(tx, customerId);
}

/** Checks a call's `fields` and gives them in their stored form. It takes the lock of `lockFields`. */
export async function readFieldChanges(
  tx: Sql,
  customerId: string,
  given: FieldChanges = {},
): Promise<FieldChanges> {
  const changes: FieldChanges = {};
  if (!hasAny(given)) return changes;

  const fields = await lockFields(tx, customerId);
  const errors: FieldError[] = [];
  for (const [key, value] of Object.entries(given)) {
    const field = fields.find((known) => known.key === key);
    const reading = field
      ? valueReader(field)(value)
      : { fault: 'この項目はありません。「項目の設定」で、項目が削除されていないか確かめてください。' };
    if ('value' in reading) changes[key] = reading.value;
    else errors.push({ field: `fields.${key}`, message: `${field?.name ?? key}：${reading.fault}` });
  }
  if (errors.length > 0) throw new Problem('invalid_input', { errors });
  return changes;
}
