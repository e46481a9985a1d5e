import { type Insertable, sql } from 'kysely';
import type { Pack } from '../../../domain/instruments/pack.ts';
import type { NormGroup } from '../../../domain/scoring/norm.ts';
import type { Sql, Tables } from '../../platform/database/tables.ts';

/** One owner's norms for one instrument version. The publisher has no customer id. */
export interface NormScope {
  instrumentId: string;
  customerId: string | null;
}

export interface ListedNorm {
  id: string;
  source: 'tests' | 'table';
  group: NormGroup;
  wasEverAdopted: boolean;
}

/** Lists an owner's norms, newest first and without their figures. */
export function listNorms(tx: Sql, { instrumentId, customerId }: NormScope): Promise<ListedNorm[]> {
  return tx
    .selectFrom('norms')
    .select(['id', 'source', sql<NormGroup>`content - 'scales' - 'correlations'`.as('group')])
    .select(sql<boolean>`exists (select from norm_adoptions where norm_id = norms.id)`.as('wasEverAdopted'))
    .where('instrumentId', '=', instrumentId)
    .where('customerId', customerId ? '=' : 'is', customerId)
    .orderBy(sql`(content ->> 'version')::integer`, 'desc')
    .execute();
}

export function insertNorm(tx: Sql, norm: Insertable<Tables['norms']>): Promise<{ id: string }> {
  return tx.insertInto('norms').values(norm).returning('id').executeTakeFirstOrThrow();
}

export async function insertAdoption(tx: Sql, adoption: Insertable<Tables['normAdoptions']>): Promise<void> {
  await tx.insertInto('normAdoptions').values(adoption).execute();
}

export function listVersionsUsedBy(tx: Sql, customerId: string): Promise<{ id: string; pack: Pack }[]> {
  const own = sql`instrument_id = instruments.id and customer_id = ${customerId}`;
  return tx
    .selectFrom('instruments')
    .select(['id', 'pack'])
    .where(sql<boolean>`exists (select from parts where ${own}) or exists (select from norms where ${own})`)
    .orderBy(sql`(select count(*) from parts where ${own})`, 'desc')
    .orderBy('code')
    .execute();
}

/** The version of the same instrument that new tests take. */
export function findNewestVersion(tx: Sql, instrumentId: string): Promise<{ id: string; pack: Pack }> {
  return tx
    .selectFrom('instruments')
    .select(['id', 'pack'])
    .where('code', '=', (eb) => eb.selectFrom('instruments').select('code').where('id', '=', instrumentId))
    .orderBy('version', 'desc')
    .limit(1)
    .executeTakeFirstOrThrow();
}
