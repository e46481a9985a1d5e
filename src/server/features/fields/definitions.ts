import { isDeepStrictEqual } from 'node:util';
import type { FieldDefinition, fieldCalls } from '../../../contract/customer-fields.ts';
import type { ValueLoss } from '../../../contract/problems/customer-fields.ts';
import { invalidField, Problem } from '../../../contract/problems.ts';
import { isBuiltInHeading } from '../../../documents/rosters/field-columns.ts';
import { headingKey } from '../../../documents/rosters/headings.ts';
import { sum } from '../../../domain/arrays.ts';
import {
  type Field,
  type FieldValue,
  fieldLimits,
  formatFieldValue,
  printedFields,
} from '../../../domain/fields/field.ts';
import { valueReader } from '../../../domain/fields/read-value.ts';
import type { StaffContext } from '../../platform/context.ts';
import { system } from '../../platform/database/system.ts';
import type { Sql } from '../../platform/database/tables.ts';
import type { Body } from '../../platform/http/route.ts';
import { orNotFound, requireUnchanged } from '../../platform/record-checks.ts';
import { findCustomer, lockCustomer } from '../companies/queries.ts';
import {
  countValues,
  deleteFields,
  listFields,
  lockSeatsWithValues,
  replaceValues,
  upsertFields,
} from './queries.ts';

export function getFields(context: StaffContext, customerId: string): Promise<{ fields: Field[] }> {
  return context.transaction(async (tx) => {
    orNotFound(await findCustomer(tx, customerId));
    return { fields: await listFields(tx, customerId) };
  });
}

/** Names are compared as a roster's headings are, so that a column never fits two fields. */
function checkNames(fields: FieldDefinition[]): void {
  for (const [index, { key, name }] of fields.entries()) {
    const earlier = fields.slice(0, index);
    if (earlier.some((other) => other.key === key)) {
      throw invalidField(
        `fields.${index}.key`,
        `キー「${key}」はほかの項目で使われています。別のキーにしてください。`,
      );
    }
    const refusal = (message: string): Problem => invalidField(`fields.${index}.name`, message);
    if (headingKey(name) === '')
      throw refusal('項目名には、記号や「必須」「任意」のほかに文字を入れてください。');
    if (isBuiltInHeading(name)) {
      throw refusal(
        `「${name}」は、名簿や一覧の標準の見出しとして使われています。別の項目名にしてください。`,
      );
    }
    if (earlier.some((other) => headingKey(other.name) === headingKey(name))) {
      throw refusal(`「${name}」と同じ名前の項目があります。別の項目名にしてください。`);
    }
  }
}

function keepsEveryValue(stored: Field, next: FieldDefinition | undefined): boolean {
  if (next?.type !== stored.type || next.renamedChoices?.length) return false;
  return (stored.choices ?? []).every((choice) => next.choices?.includes(choice));
}

interface Conversion {
  replacements: Map<FieldValue, FieldValue | null>;
  loss: ValueLoss;
}

/** Works out what becomes of a field's stored values under its next definition, or under none. */
async function planConversion(
  tx: Sql,
  customerId: string,
  stored: Field,
  next: FieldDefinition | undefined,
): Promise<Conversion> {
  const { key, name } = stored;
  const counted = await countValues(tx, customerId, key);
  const replacements: Conversion['replacements'] = new Map();
  if (!next)
    return { replacements, loss: { key, name, count: sum(counted.map(({ count }) => count)), values: [] } };

  const read = valueReader(next);
  const renamed = new Map(next.renamedChoices?.map(({ from, to }) => [from, to]));
  const loss: ValueLoss = { key, name, count: 0, values: [] };
  for (const { value, count } of counted) {
    const text = formatFieldValue(stored, value);
    const reading = read(renamed.get(text) ?? text);
    const converted = 'value' in reading ? reading.value : null;
    if (converted !== value) replacements.set(value, converted);
    if (converted !== null) continue;
    loss.count += count;
    if (loss.values.length < fieldLimits.choices) loss.values.push({ value: text, count });
  }
  return { replacements, loss };
}

export async function setFields(
  context: StaffContext,
  customerId: string,
  { fields, discardsValues, expectedFields }: Body<typeof fieldCalls.setFields>,
): Promise<{ fields: Field[] }> {
  // Reading as the caller proves that the customer is theirs.
  orNotFound(await context.transaction((tx) => findCustomer(tx, customerId)));
  checkNames(fields);

  // The table's owner also reaches the seats of deleted tests, whose deletion can still be undone.
  return system(context).transaction(async (tx) => {
    const { partnerId } = orNotFound(await lockCustomer(tx, customerId, 'edit'));
    const stored = await listFields(tx, customerId);
    requireUnchanged(stored, expectedFields);

    const nextOf = ({ key }: Field): FieldDefinition | undefined => fields.find((field) => field.key === key);
    const touched = stored.filter((field) => !keepsEveryValue(field, nextOf(field)));
    if (touched.length > 0)
      await lockSeatsWithValues(
        tx,
        customerId,
        touched.map(({ key }) => key),
      );
    const conversions: Conversion[] = [];
    for (const field of touched) conversions.push(await planConversion(tx, customerId, field, nextOf(field)));
    const losses = conversions.map(({ loss }) => loss).filter(({ count }) => count > 0);
    if (losses.length > 0 && !discardsValues) throw new Problem('field_values_in_use', { losses });

    await upsertFields(tx, { partnerId, customerId }, fields);
    for (const { loss, replacements } of conversions)
      await replaceValues(tx, customerId, loss.key, replacements);
    for (const { key, renamedChoices: renames } of fields) {
      if (renames?.length) await context.events.raise(tx, 'choicesRenamed', { customerId, key, renames });
    }
    const keys = stored.filter((field) => !nextOf(field)).map(({ key }) => key);
    if (keys.length > 0) {
      await deleteFields(tx, customerId, keys);
      await context.events.raise(tx, 'fieldsDeleted', { customerId, keys });
    }
    const saved = await listFields(tx, customerId);
    // A new field has no values yet, so it changes no report.
    const kept = saved.filter(({ key }) => stored.some((field) => field.key === key));
    const changesValues = conversions.some(({ replacements }) => replacements.size > 0);
    if (changesValues || !isDeepStrictEqual(printedFields(kept), printedFields(stored)))
      await context.events.raise(tx, 'summariesChanged', { customerId });
    await context.audit(tx, { partnerId, customerId });
    return { fields: saved };
  });
}
