import { sql } from 'kysely';
import { behaviourValueCode } from '../../../domain/instruments/elements.ts';
import { descriptiveFields, type Pack } from '../../../domain/instruments/pack.ts';
import type { PackSource } from '../../../domain/instruments/versions.ts';
import type { Norm } from '../../../domain/scoring/norm.ts';
import type { Sql, Tables } from '../../platform/database/tables.ts';

export interface StoredInstrument {
  id: string;
  pack: Pack;
  isRetired: boolean;
}

/** The newest version of each instrument, even a retired one. PFS comes first, as in forms, and the rest by code. */
export async function listCurrent(tx: Sql): Promise<StoredInstrument[]> {
  const current = await tx
    .selectFrom('instruments')
    .distinctOn('code')
    .select(['id', 'pack', sql<boolean>`retired_at is not null`.as('isRetired')])
    .orderBy('code')
    .orderBy('version', 'desc')
    .execute();
  const rank = ({ pack }: StoredInstrument): number => (pack.code === behaviourValueCode ? 0 : 1);
  return current.sort((a, b) => rank(a) - rank(b));
}

function versionsOf(tx: Sql, code: string) {
  return tx.selectFrom('instruments').where('code', '=', code);
}

/** Every version of one instrument, newest first. */
export async function listVersions(tx: Sql, code: string): Promise<Pack[]> {
  const versions = await versionsOf(tx, code).select('pack').orderBy('version', 'desc').execute();
  return versions.map(({ pack }) => pack);
}

export async function findNewestPack(tx: Sql, code: string): Promise<Pack | undefined> {
  const newest = await versionsOf(tx, code)
    .select('pack')
    .orderBy('version', 'desc')
    .limit(1)
    .executeTakeFirst();
  return newest?.pack;
}

/** Whether the operator has published or retired a version under this code. Shipped packs then leave it alone. */
export async function isTakenOver(tx: Sql, code: string): Promise<boolean> {
  const version = await versionsOf(tx, code)
    .select('id')
    .where((eb) => eb.or([eb('source', '<>', 'shipped'), eb('retiredAt', 'is not', null)]))
    .executeTakeFirst();
  return version !== undefined;
}

export async function isInstalled(tx: Sql, pack: Pack): Promise<boolean> {
  const version = await versionsOf(tx, pack.code)
    .select('id')
    .where(sql<boolean>`pack = ${pack}::jsonb`)
    .executeTakeFirst();
  return version !== undefined;
}

/** Adds a version, or replaces one that no test or norm uses and no admin published. `matches` is false otherwise. */
export async function storeVersion(
  tx: Sql,
  { pack, source }: { pack: Pack; source: PackSource },
  now: Date,
): Promise<{ id: string; matches: boolean }> {
  const { code, version } = pack;
  await tx
    .insertInto('instruments')
    .values({ code, version, pack, source, createdAt: now })
    .onConflict((conflict) =>
      conflict
        .columns(['code', 'version'])
        .doUpdateSet({ pack, source })
        .where('instruments.source', '<>', 'uploaded')
        .where(sql<boolean>`not exists (select from parts where instrument_id = instruments.id)`)
        .where(sql<boolean>`not exists (select from norms where instrument_id = instruments.id)`),
    )
    .execute();

  return versionsOf(tx, code)
    .select(['id', sql<boolean>`pack = ${pack}::jsonb`.as('matches')])
    .where('version', '=', version)
    .executeTakeFirstOrThrow();
}

/** Brings a shipped version's descriptive fields up to date, even while it is in use, if nothing else in it differs. */
export async function refreshDescriptions(tx: Sql, pack: Pack): Promise<void> {
  const fields = sql`array[${sql.join(descriptiveFields)}]::text[]`;
  await tx
    .updateTable('instruments')
    .set({ pack })
    .where('code', '=', pack.code)
    .where('version', '=', pack.version)
    .where('source', '=', 'shipped')
    .where(sql<boolean>`pack <> ${pack}::jsonb and pack - ${fields} = ${pack}::jsonb - ${fields}`)
    .execute();
}

const packsInUse = new Map<string, Pack>();

/** The pack of a test's part. A version in use never changes, so it is read once. */
export async function packInUse(tx: Sql, instrumentId: string): Promise<Pack> {
  const known = packsInUse.get(instrumentId);
  if (known) return known;
  const { pack } = await tx
    .selectFrom('instruments')
    .select('pack')
    .where('id', '=', instrumentId)
    .executeTakeFirstOrThrow();
  packsInUse.set(instrumentId, pack);
  return pack;
}

const normsInUse = new Map<string, Norm | null>();

/** The norm of a test's part. A norm never changes, so it is read once. */
export async function normInUse(tx: Sql, normId: string | null): Promise<Norm | null> {
  if (!normId) return null;
  const norm = normsInUse.get(normId) ?? (await findNorm(tx, normId));
  normsInUse.set(normId, norm);
  return norm;
}

export async function findNorm(tx: Sql, id: string | null): Promise<Norm | null> {
  if (!id) return null;
  const norm = await tx.selectFrom('norms').select('content').where('id', '=', id).executeTakeFirstOrThrow();
  return norm.content;
}

export async function findPack(tx: Sql, id: string): Promise<Pack | undefined> {
  return (await tx.selectFrom('instruments').select('pack').where('id', '=', id).executeTakeFirst())?.pack;
}

/** Each version of an instrument with its scales' ids, oldest first. */
export function listScaleOrders(tx: Sql, code: string): Promise<{ id: string; scaleIds: string[] }[]> {
  return versionsOf(tx, code)
    .select(['id', sql<string[]>`jsonb_path_query_array(pack, '$.scales[*].id')`.as('scaleIds')])
    .orderBy('version')
    .execute();
}

type NormOwner = Pick<Tables['normAdoptions'], 'instrumentId' | 'customerId'>;

export async function adoptedNormId(
  tx: Sql,
  { instrumentId, customerId }: NormOwner,
): Promise<string | null> {
  const latest = await tx
    .selectFrom('normAdoptions')
    .select('normId')
    .where('instrumentId', '=', instrumentId)
    .where('customerId', customerId ? '=' : 'is', customerId)
    .orderBy('position', 'desc')
    .limit(1)
    .executeTakeFirst();
  return latest?.normId ?? null;
}

/** The norm that a new test takes: the one that the customer adopted, or else the publisher's. */
export async function currentNormId(tx: Sql, owner: NormOwner): Promise<string | null> {
  return (await adoptedNormId(tx, owner)) ?? adoptedNormId(tx, { ...owner, customerId: null });
}
