import type { WeighableInstrument } from '../../../contract/weights.ts';
import { behaviourValueCode, renamedScales } from '../../../domain/instruments/elements.ts';
import type { Pack } from '../../../domain/instruments/pack.ts';
import { givesPriorities, meaningOf } from '../../../domain/models/models.ts';
import type { ScaleWeights } from '../../../domain/scoring/job-profile.ts';
import { givesStandardScores } from '../../../domain/scoring/measures.ts';
import type { Norm } from '../../../domain/scoring/norm.ts';
import { scaleName } from '../../../domain/scoring/scale-name.ts';
import { convertsByItself } from '../../../domain/scoring/standard-scores.ts';
import { areSameScales, scaleIdsOf, takesMasters } from '../../../domain/scoring/weight-elements.ts';
import { areAllEqual } from '../../../domain/scoring/weight-rules.ts';
import type { Sql } from '../../platform/database/tables.ts';
import { currentNormId, listCurrent } from '../instruments/queries.ts';
import { inStandardOrder } from '../instruments/standard-order.ts';

/** The code whose weights count for this instrument: its own, or that of the one whose scales it repeats. */
function weighedAs(pack: Pack, packs: Pack[]): string {
  const newest = (code: string | undefined): Pack | undefined => packs.find((each) => each.code === code);
  if (takesMasters(pack, newest(behaviourValueCode))) return behaviourValueCode;
  const original = newest(pack.parallelTo);
  const repeatsOriginal =
    original && !original.parallelTo && areSameScales(scaleIdsOf(original), scaleIdsOf(pack));
  return repeatsOriginal ? original.code : pack.code;
}

interface Setting {
  customerId: string;
  elementNames: string[];
  /** The parts of the test that a profile is tried on. */
  parts: { pack: Pack; norm: Norm | null }[];
}

/** The newest version of each instrument that a profile can weigh, under a partner's element names. */
export async function listWeighable(
  tx: Sql,
  { customerId, elementNames, parts }: Setting,
): Promise<WeighableInstrument[]> {
  const current = await listCurrent(tx);
  const packs = current.map(({ pack }) => pack);
  const items: WeighableInstrument[] = [];
  for (const { id, pack, isRetired } of current) {
    if (pack.notForSelection || weighedAs(pack, packs) !== pack.code) continue;
    const ordered = await inStandardOrder(tx, pack);
    const scaleNames = renamedScales(ordered, elementNames);
    const formCodes = packs.filter((form) => weighedAs(form, packs) === pack.code).map(({ code }) => code);
    const part =
      parts.find((each) => each.pack.code === pack.code) ??
      parts.find((each) => formCodes.includes(each.pack.code));
    const isRaw = part
      ? !givesStandardScores(part)
      : !convertsByItself(pack) && !(await currentNormId(tx, { customerId, instrumentId: id }));
    items.push({
      code: pack.code,
      name: pack.name,
      formCodes,
      meaning: meaningOf(pack),
      isRetired,
      isRaw,
      scales: ordered.scales.map((scale) => ({
        id: scale.id,
        name: scaleName(scale, scaleNames),
        description: scale.description,
      })),
    });
  }
  return items;
}

/** Says why these weights cannot go on an instrument, if they cannot. `packs` are the newest versions. */
export function otherWeightsFault(code: string, weights: ScaleWeights, packs: Pack[]): string | undefined {
  const pack = packs.find((each) => each.code === code);
  if (!pack) return `検査種別「${code}」はありません。コードを確かめてください。`;
  if (pack.notForSelection) {
    return `${code}は選考に使えない検査のため、重みを付けられません。重みを0にしてください。`;
  }
  const original = weighedAs(pack, packs);
  if (original === behaviourValueCode) {
    return `${code}の重みは、行動価値の12要素の重み（weights）として指定してください。`;
  }
  if (original !== code) return `${code}は${original}の並行版です。重みは${original}に付けてください。`;

  const scaleIds = scaleIdsOf(pack);
  const unknown = Object.keys(weights).find((id) => !scaleIds.includes(id));
  if (unknown) {
    return `${code}（第${pack.version}版）に尺度「${unknown}」はありません。その重みを外すか、${scaleIds.join('、')} から選んでください。`;
  }
  if (givesPriorities(pack) && areAllEqual(scaleIds.map((id) => weights[id] ?? 0))) {
    return `${code}は本人の中での優先順位を測るため、すべての重みが同じでは差がつきません。重視する尺度の値を変えてください。`;
  }
  return undefined;
}
