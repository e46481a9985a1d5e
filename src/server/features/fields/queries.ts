import { sql } from 'kysely';
import type { Field, FieldChanges, FieldValue } from '../../../domain/fields/field.ts';
import type { Sql } from '../../platform/database/tables.ts';

/** A customer's fields in order. Row-level security gives a viewer only those that are shown to viewers. */
export async function listFields(tx: Sql, customerId: string): Promise<Field[]> {
  const rows = await tx
    .selectFrom('customerFields')
    .select(['key', 'name', 'type', 'choices', 'isShownToViewers'])
    .where('customerId', '=', customerId)
    .orderBy('position')
    .execute();
  return rows.map(({ choices, ...field }) => (field.type === 'choice' ? { ...field, choices } : field));
}

/** Adds or changes these fields in place, since the journal takes a deleted row for a deleted field. */
export async function upsertFields(
  tx: Sql,
  owner: { partnerId: string; customerId: string },
  fields: Field[],
): Promise<void> {
  for (const [position, { key, name, type, choices = [], isShownToViewers }] of fields.entries()) {
    const columns = { name, type, choices, isShownToViewers, position };
    await tx
      .insertInto('customerFields')
      .values({ ...owner, key, ...columns })
      .onConflict((conflict) => conflict.columns(['customerId', 'key']).doUpdateSet(columns))
      .execute();
  }
}

export async function hideFromViewers(tx: Sql, customerId: string, key: string): Promise<void> {
  await tx
    .updateTable('customerFields')
    .set({ isShownToViewers: false })
    .where((eb) => eb.and({ customerId, key }))
    .execute();
}

export async function changeValues(tx: Sql, seatIds: string[], changes: FieldChanges): Promise<void> {
  await sql`
    update seats set fields = jsonb_strip_nulls(fields || ${JSON.stringify(changes)}::jsonb) where id = any (${seatIds})
  `.execute(tx);
}

const inTestsOf = (customerId: string) =>
  sql`test_id in (select id from tests where customer_id = ${customerId})`;

/** Locks the seats that have a value of any of these fields, in the order in which other calls lock seats. */
export async function lockSeatsWithValues(tx: Sql, customerId: string, keys: string[]): Promise<void> {
  await sql`
    select from seats where ${inTestsOf(customerId)} and fields ?| ${keys}::text[]
    order by test_id, number for no key update
  `.execute(tx);
}

/** A field's distinct values, the commonest first. */
export async function countValues(
  tx: Sql,
  customerId: string,
  key: string,
): Promise<{ value: FieldValue; count: number }[]> {
  const { rows } = await sql<{ value: FieldValue; count: number }>`
    select fields -> ${key}::text as value, count(*) as count from seats
    where ${inTestsOf(customerId)} and fields ? ${key}
    group by 1 order by 2 desc, 1
  `.execute(tx);
  return rows;
}

/** Replaces each of a field's values that `replacements` lists, or with null clears it. */
export async function replaceValues(
  tx: Sql,
  customerId: string,
  key: string,
  replacements: Map<FieldValue, FieldValue | null>,
): Promise<void> {
  if (replacements.size === 0) return;
  // The keys are made in SQL, which may write a number differently from JavaScript.
  await sql`
    with given as materialized (
      select jsonb_object_agg(pair ->> 0, pair -> 1) as by_value
      from jsonb_array_elements(${JSON.stringify([...replacements])}::jsonb) as pair
    )
    update seats
    set fields = jsonb_strip_nulls(
      fields || jsonb_build_object(${key}::text, (select by_value from given) -> (fields ->> ${key}::text))
    )
    where ${inTestsOf(customerId)} and (select by_value from given) ? (fields ->> ${key}::text)
  `.execute(tx);
}

/** Deletes fields with all their values. The fields go first, so that the journal has no entry for each value. */
export async function deleteFields(tx: Sql, customerId: string, keys: string[]): Promise<void> {
  await sql`delete from customer_fields where customer_id = ${customerId} and key = any (${keys})`.execute(
    tx,
  );
  await sql`
    update seats set fields = fields - ${keys}::text[] where ${inTestsOf(customerId)} and fields ?| ${keys}::text[]
  `.execute(tx);
}
