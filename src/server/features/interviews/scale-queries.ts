import { createHash } from 'node:crypto';
import { sql } from 'kysely';
import type { ScaleWording } from '../../../domain/interviews/scales.ts';
import type { Sql } from '../../platform/database/tables.ts';

export interface StoredScale extends ScaleWording {
  key: string;
  isRetired: boolean;
}

/** Any change of wording gives another key, so that ratings under one key all mean the same. */
export function scaleKey({ name, levels }: ScaleWording): string {
  return createHash('sha256')
    .update(JSON.stringify([name, levels]))
    .digest('hex')
    .slice(0, 12);
}

/** The scales in use, in order, and then the retired ones. A customer has none until its first interview. */
export function listScales(tx: Sql, customerId: string): Promise<StoredScale[]> {
  return tx
    .selectFrom('ratingScales')
    .select(['key', 'name', 'levels', sql<boolean>`position is null`.as('isRetired')])
    .where('customerId', '=', customerId)
    .orderBy('position')
    .orderBy('key')
    .execute();
}

/** Puts exactly these scales in use, and retires the others. */
export async function replaceScales(
  tx: Sql,
  { id: customerId, partnerId }: { id: string; partnerId: string },
  scales: ScaleWording[],
): Promise<void> {
  await tx.updateTable('ratingScales').set({ position: null }).where('customerId', '=', customerId).execute();
  if (scales.length === 0) return;
  await tx
    .insertInto('ratingScales')
    .values(
      scales.map((scale, position) => ({ ...scale, key: scaleKey(scale), position, customerId, partnerId })),
    )
    .onConflict((conflict) =>
      conflict
        .columns(['customerId', 'key'])
        .doUpdateSet((eb) => ({ position: eb.ref('excluded.position') })),
    )
    .execute();
}
