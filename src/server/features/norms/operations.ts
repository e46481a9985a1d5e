import type { Reply } from '../../../contract/call.ts';
import type { ListedNorm, NormComparison, NormOverview, normCalls } from '../../../contract/norms.ts';
import { at } from '../../../domain/arrays.ts';
import { renamedScales } from '../../../domain/instruments/elements.ts';
import { groupLabel, type Norm, normLabel } from '../../../domain/scoring/norm.ts';
import { scaleName } from '../../../domain/scoring/scale-name.ts';
import { compareNorms } from '../../../domain/statistics/compare-norms.ts';
import { toTokyoIso } from '../../../domain/time/tokyo.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import { listSourceParts } from '../analysis/queries.ts';
import { findCustomer } from '../companies/queries.ts';
import { adoptedNormId, currentNormId, findNorm, listCurrent } from '../instruments/queries.ts';
import { inStandardOrder } from '../instruments/standard-order.ts';
import { partnerElementNames } from '../weights/masters.ts';
import { loadNormScope, type NormScopeParams, takesTable } from './build.ts';
import {
  findNewestVersion,
  insertAdoption,
  listNorms,
  listVersionsUsedBy,
  type NormScope,
} from './queries.ts';

async function presentNorms(tx: Sql, scope: NormScope): Promise<ListedNorm[]> {
  const adoptedId = await adoptedNormId(tx, scope);
  return (await listNorms(tx, scope)).map(({ id, source, group }) => ({
    ...group,
    id,
    source,
    label: groupLabel(group),
    isAdopted: id === adoptedId,
  }));
}

async function currentNorm(tx: Sql, scope: NormScope): Promise<Norm | null> {
  return findNorm(tx, await currentNormId(tx, scope));
}

/** The norm that applies when this owner adopts none. */
async function fallbackNorm(tx: Sql, scope: NormScope): Promise<Norm | null> {
  return scope.customerId ? currentNorm(tx, { ...scope, customerId: null }) : null;
}

/** Lists versions by instrument, the customer's most used first, and within an instrument the newest first. */
export function listNormableVersions(
  context: StaffContext,
  customerId: string,
): Promise<Reply<typeof normCalls.listNormableVersions>> {
  return context.transaction(async (tx) => {
    orNotFound(await findCustomer(tx, customerId));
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

export function getOverview(context: StaffContext, params: NormScopeParams): Promise<NormOverview> {
  return context.transaction(async (tx) => {
    const scope = await loadNormScope(tx, params);
    const { instrumentId, customerId, pack } = scope;
    const sources = await listSourceParts(tx, instrumentId, { customerId });
    const newest = await findNewestVersion(tx, instrumentId);
    return {
      newerVersion: newest.id === instrumentId ? null : newest.pack.version,
      currentLabel: normLabel(newest.pack, await currentNorm(tx, { customerId, instrumentId: newest.id })),
      takesTable: takesTable(context, pack),
      itemIds: pack.items.map(({ id }) => id),
      norms: await presentNorms(tx, scope),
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
  { normId, ...params }: NormScopeParams & { normId: string },
): Promise<NormComparison> {
  const { pack, listed, norm, compared, scaleNames } = await context.transaction(async (tx) => {
    const scope = await loadNormScope(tx, params);
    const listed = orNotFound((await presentNorms(tx, scope)).find(({ id }) => id === normId));
    const newest = await findNewestVersion(tx, scope.instrumentId);
    const elementNames = scope.partnerId ? await partnerElementNames(tx, scope.partnerId) : [];
    return {
      pack: scope.pack,
      listed: { ...listed, newerVersion: newest.id === scope.instrumentId ? null : newest.pack.version },
      norm: orNotFound(await findNorm(tx, normId)),
      compared: await (listed.isAdopted ? fallbackNorm : currentNorm)(tx, scope),
      scaleNames: renamedScales(await inStandardOrder(tx, scope.pack), elementNames),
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
  params: NormScopeParams,
  normId: string | null,
): Promise<void> {
  return context.transaction(async (tx) => {
    const { pack, ...scope } = await loadNormScope(tx, params);
    if (normId) orNotFound((await listNorms(tx, scope)).find(({ id }) => id === normId));
    await insertAdoption(tx, { ...scope, normId, createdAt: context.now() });

    const { partnerId, customerId } = scope;
    await context.audit(tx, { partnerId, customerId, targetId: normId ?? undefined, fields: [pack.code] });
  });
}
