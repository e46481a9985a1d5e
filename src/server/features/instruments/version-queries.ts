import { type Insertable, sql } from 'kysely';
import type { Pack } from '../../../domain/instruments/pack.ts';
import type { PackSource, VersionState } from '../../../domain/instruments/versions.ts';
import type { Sql, Tables } from '../../platform/database/tables.ts';
import { lockByName } from '../../platform/database/transaction.ts';

export interface Version {
  id: string;
  pack: Pack;
  state: VersionState;
  source: PackSource;
  createdAt: Date;
  testCount: number;
}

const versions = sql`(
  select id, code, version, pack, source, created_at,
    case
      when version < max(version) over (partition by code) then 'superseded'
      when retired_at is null then 'offered'
      else 'retired'
    end as state
  from instruments
  union all
  select id, code, version, pack, 'uploaded', created_at, 'draft' from instrument_drafts
) versions`;

const columns = sql`
  id, pack, state, source, created_at,
  (select count(*)::integer from parts where instrument_id = versions.id and not is_preview) as test_count
`;

/** Lists drafts first, then versions by code with the newest first. */
export async function listAllVersions(tx: Sql): Promise<Version[]> {
  const { rows } = await sql<Version>`
    select ${columns} from ${versions} order by state <> 'draft', code, version desc
  `.execute(tx);
  return rows;
}

export async function findVersion(tx: Sql, id: string): Promise<Version | undefined> {
  const { rows } = await sql<Version>`select ${columns} from ${versions} where id = ${id}`.execute(tx);
  return rows[0];
}

export async function newestVersionOf(tx: Sql, code: string): Promise<number | null> {
  const { newest } = await tx
    .selectFrom('instruments')
    .select((eb) => eb.fn.max<number | null>('version').as('newest'))
    .where('code', '=', code)
    .executeTakeFirstOrThrow();
  return newest;
}

/** Locks an instrument's code, so that changes to its versions run one at a time. */
export async function lockCode(tx: Sql, code: string): Promise<void> {
  await lockByName(tx, `instrument ${code}`);
}

export async function setRetiredAt(tx: Sql, id: string, retiredAt: Date | null): Promise<void> {
  await tx.updateTable('instruments').set({ retiredAt }).where('id', '=', id).execute();
}

export async function insertDraft(tx: Sql, draft: Tables['instrumentDrafts']): Promise<void> {
  await tx.insertInto('instrumentDrafts').values(draft).execute();
}

export function deleteDrafts(tx: Sql, code: string): Promise<{ id: string; pack: Pack }[]> {
  return tx.deleteFrom('instrumentDrafts').where('code', '=', code).returning(['id', 'pack']).execute();
}

export async function insertVersion(tx: Sql, version: Insertable<Tables['instruments']>): Promise<void> {
  await tx.insertInto('instruments').values(version).execute();
}
