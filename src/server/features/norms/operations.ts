import type { Reply } from '../../../contract/call.ts';
import type { ListedNorm, NormComparison, NormOverview, normCalls } from '../../../contract/norms.ts';
import { renamedScales } from '../../../domain/instruments/elements.ts';
import { groupLabel, type Norm, normLabel } from '../../../domain/scoring/norm.ts';
import { scaleName } from '../../../domain/scoring/scale-name.ts';
import { at } from '../../../domain/scoring/vectors.ts';
import { compareNorms } from '../../../domain/statistics/compare-norms.ts';
import { toTokyoIso } from '../../../domain/time/tokyo.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import { found } from '../../platform/found.ts';
import { listSourceParts } from '../analysis/queries.ts';
import { findCustomer } from '../companies/queries.ts';
import { adoptedNormId, currentNormId, findNorm, listCurrent } from '../instruments/queries.ts';
import { inStandardOrder } from '../instruments/standard-order.ts';
import { partnerElementNames } from '../weights/masters.ts';
import { takesTable } from './build.ts';
import type { Shelf } from './queries.ts';
import { findNewestVersion, insertAdoption, listNorms, listVersionsUsedBy } from './queries.ts';
import { openShelf, type ShelfAddress } from './shelf.ts';

async function presentNorms(tx: Sql, shelf: Shelf): Promise<ListedNorm[]> {
  const adoptedId = await adoptedNormId(tx, shelf);
  return (await listNorms(tx, shelf)).map(({ id, source, group }) => ({
    ...group,
    id,
    source,
    label: groupLabel(group),
    isAdopted: id === adoptedId,
  }));
}

async function currentNorm(tx: Sql, shelf: Shelf): Promise<Norm | null> {
  return findNorm(tx, await currentNormId(tx, shelf));
}

/** What holds when this owner adopts nothing. */
async function fallbackNorm(tx: Sql, shelf: Shelf): Promise<Norm | null> {
  return shelf.customerId ? currentNorm(tx, { ...shelf, customerId: null }) : null;
}

/** The instruments that the customer uses most come first, each with the version that new tests take on top. */
export function listNormableVersions(
  context: StaffContext,
  customerId: string,
): Promise<Reply<typeof normCalls.listNormableVersions>> {
  return context.transaction(async (tx) => {
    found(await findCustomer(tx, customerId));
    const offered = (await listCurrent(tx)).filter(({ isRetired }) => !isRetired);
    const versions = [...(await listVersionsUsedBy(tx, customerId)), ...offered];
    const codes = versions.map(({ pack }) => pack.code);
    const ordered = versions.toSorted(
      (a, b) => codes.indexOf(a.pack.code) - codes.indexOf(b.pack.code) || b.pack.version - a.pack.version,
    );
    const packs = new Map(ordered.map(({ id, pack }) => [id, pack]));
    return { items: [...packs].map(([id, { code, name, version }]) => ({ id, code, name, version })) };
  });
}

export function getOverview(context: StaffContext, address: ShelfAddress): Promise<NormOverview> {
  return context.transaction(async (tx) => {
    const shelf = await openShelf(tx, address);
    const { instrumentId, customerId, pack } = shelf;
    const sources = await listSourceParts(tx, instrumentId, { customerId });
    const newest = await findNewestVersion(tx, instrumentId);
    return {
      newerVersion: newest.id === instrumentId ? null : newest.pack.version,
      currentLabel: normLabel(newest.pack, await currentNorm(tx, { customerId, instrumentId: newest.id })),
      takesTable: takesTable(context, pack),
      itemIds: pack.items.map(({ id }) => id),
      norms: await presentNorms(tx, shelf),
      tests: sources.map(({ testId, testName, customerName, startsAt }) => ({
        id: testId,
        name: testName,
        customerName,
        startsAt: toTokyoIso(startsAt),
      })),
    };
  });
}

export async function compareNorm(
  context: StaffContext,
  { normId, ...address }: ShelfAddress & { normId: string },
): Promise<NormComparison> {
  const { pack, listed, norm, compared, scaleNames } = await context.transaction(async (tx) => {
    const shelf = await openShelf(tx, address);
    const listed = found((await presentNorms(tx, shelf)).find(({ id }) => id === normId));
    const newest = await findNewestVersion(tx, shelf.instrumentId);
    const elementNames = shelf.partnerId ? await partnerElementNames(tx, shelf.partnerId) : [];
    return {
      pack: shelf.pack,
      listed: { ...listed, newerVersion: newest.id === shelf.instrumentId ? null : newest.pack.version },
      norm: found(await findNorm(tx, normId)),
      compared: await (listed.isAdopted ? fallbackNorm : currentNorm)(tx, shelf),
      scaleNames: renamedScales(await inStandardOrder(tx, shelf.pack), elementNames),
    };
  });

  const scales = compareNorms(pack, norm, compared).map((scale, index) => ({
    ...scale,
    name: scaleName(at(pack.scales, index), scaleNames),
  }));
  return { ...listed, comparedLabel: normLabel(pack, compared), scales };
}

export function adoptNorm(
  context: StaffContext,
  address: ShelfAddress,
  normId: string | null,
): Promise<void> {
  return context.transaction(async (tx) => {
    const { pack, ...shelf } = await openShelf(tx, address);
    if (normId) found((await listNorms(tx, shelf)).find(({ id }) => id === normId));
    await insertAdoption(tx, { ...shelf, normId, createdAt: context.now() });

    const { partnerId, customerId } = shelf;
    await context.audit(tx, { partnerId, customerId, targetId: normId ?? undefined, fields: [pack.code] });
  });
}
