import { Problem } from '../../../contract/problems.ts';
import { can } from '../../../domain/access/abilities.ts';
import { behaviourValuesOf } from '../../../domain/scoring/job-profile.ts';
import {
  areSameScales,
  type MasterWeighting,
  reordered,
  scaleIdsOf,
  underNorm,
} from '../../../domain/scoring/weight-elements.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import { findMaster, listJobProfiles } from '../weights/queries.ts';
import type { Part } from './parts.ts';

// An output may use a weight master in place of the test's own weights. It holds a copy, never a reference.
// An output's fit belongs to one part, so the copy has the behaviour values alone, under a name that says so.

type ChoosingAbility = 'weights.chooseForPdf' | 'weights.chooseForExcel';

/** Puts the copy of a master in place of the weights of each part that has the master's scales. */
export function withMasterCopy(parts: Part[], copy: MasterWeighting | null): Part[] {
  if (!copy) return parts;
  return parts.map((part) => ({
    ...part,
    weights: reordered(underNorm(copy, part.normId), scaleIdsOf(part.pack)) ?? part.weights,
  }));
}

function fitsAny(parts: Part[], { scaleIds }: MasterWeighting): boolean {
  return parts.some(({ pack }) => areSameScales(scaleIds, scaleIdsOf(pack)));
}

/** The customer's masters that an output of these parts can use. */
export async function listFittingMasters(
  tx: Sql,
  customerId: string,
  parts: Part[],
): Promise<{ id: string; name: string }[]> {
  return (await listJobProfiles(tx, customerId)).flatMap((master) => {
    const copy = behaviourValuesOf(master);
    return copy && fitsAny(parts, copy) ? { id: master.id, name: `${copy.name}（ID ${master.number}）` } : [];
  });
}

/** A copy of the master that the caller chose for an output of one test's parts. */
export async function copyChosenMaster(
  context: StaffContext,
  tx: Sql,
  parts: Part[],
  weightId: string | undefined,
  ability: ChoosingAbility,
): Promise<MasterWeighting | null> {
  if (!weightId) return null;
  if (!can(context.actor, ability)) throw new Problem('forbidden');
  const master = await findMaster(tx, weightId);
  if (!master || master.customerId !== parts[0]?.customerId) throw new Problem('weights_not_found');
  const copy = behaviourValuesOf(master);
  if (!copy) throw new Problem('no_behaviour_values');
  if (!fitsAny(parts, copy)) throw new Problem('weights_do_not_fit');
  return copy;
}

/** One test's parts as an output should see them: with the chosen master, or else as they are. */
export async function withChosenWeights(
  context: StaffContext,
  tx: Sql,
  parts: Part[],
  weightId: string | undefined,
  ability: ChoosingAbility,
): Promise<Part[]> {
  const copy = await copyChosenMaster(context, tx, parts, weightId, ability);
  return withMasterCopy(parts, copy);
}
