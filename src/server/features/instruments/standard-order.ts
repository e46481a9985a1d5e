import { at } from '../../../domain/arrays.ts';
import type { Pack } from '../../../domain/instruments/pack.ts';
import { areSameScales, scaleIdsOf } from '../../../domain/scoring/weight-elements.ts';
import type { Sql } from '../../platform/database/tables.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import { findNewestPack, listScaleOrders } from './queries.ts';

// Some lists name no scales: a program's weights, `wt1` to `wt12`, a partner's element names. They follow the
// standard order, that of the first version with those scales, so a version that reorders them changes no meaning.

/** The pack with its scales in the standard order. Use it for labels and lists: scores follow the pack's own order. */
export async function inStandardOrder(tx: Sql, pack: Pack): Promise<Pack> {
  const ownIds = scaleIdsOf(pack);
  const versions = await listScaleOrders(tx, pack.code);
  const { scaleIds = ownIds } = versions.find((version) => areSameScales(version.scaleIds, ownIds)) ?? {};
  return { ...pack, scales: scaleIds.map((id) => at(pack.scales, ownIds.indexOf(id))) };
}

export async function newestInStandardOrder(tx: Sql, code: string): Promise<Pack> {
  return inStandardOrder(tx, orNotFound(await findNewestPack(tx, code)));
}
