import { invalidField, Problem } from '../../../contract/problems.ts';
import type { PartWeights } from '../../../contract/weights.ts';
import { can } from '../../../domain/access/abilities.ts';
import type { Pack } from '../../../domain/instruments/pack.ts';
import {
  areSameScales,
  type KeyedWeighting,
  type MasterWeighting,
  reordered,
  scaleIdsOf,
  underNorm,
} from '../../../domain/scoring/weight-elements.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import type { Part } from '../tests/parts.ts';
import { findMaster } from './queries.ts';
import { inStandardOrder } from './standard-order.ts';

// Weights as tests and their outputs use them. Both hold copies, never a reference to a master.

type ChoosingAbility = 'weights.chooseForPdf' | 'weights.chooseForExcel';

/**
 * Weights as they are stored: keyed, and in the standard order. It checks what the contract cannot know, that
 * there is one for each of the pack's scales. `field` is their path in the request.
 */
export async function keyWeights(
  tx: Sql,
  pack: Pack,
  given: PartWeights,
  field: string,
): Promise<KeyedWeighting> {
  const scaleIds = scaleIdsOf(await inStandardOrder(tx, pack));
  const keyed = reordered({ ...given, scaleIds: given.scaleIds ?? scaleIds }, scaleIds);
  if (keyed) return keyed;
  const message = given.scaleIds
    ? `この重みは、${pack.code}（第${pack.version}版）とは別の要素に付けたものです。画面を開き直して、各要素の重みを入力し直してください。`
    : `${pack.code}の重みは、要素の順に${scaleIds.length}個指定してください。`;
  throw invalidField(field, message);
}

/** The parts with a master's copy in place of their own weights, wherever their scales are the master's. */
export function withMasterCopy(parts: Part[], copy: MasterWeighting | null): Part[] {
  if (!copy) return parts;
  return parts.map((part) => ({
    ...part,
    weights: reordered(underNorm(copy, part.normId), scaleIdsOf(part.pack)) ?? part.weights,
  }));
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
  const { name, scaleIds, weights, mean, sd, normId } = master;
  if (!parts.some(({ pack }) => areSameScales(scaleIds, scaleIdsOf(pack))))
    throw new Problem('weights_do_not_fit');
  return { name, scaleIds, weights, mean, sd, normId };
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
