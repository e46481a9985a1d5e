import { at, sum } from '../arrays.ts';
import { formatOf } from '../formats/formats.ts';
import { models } from '../models/models.ts';
import { faultyLayouts } from '../reports/layout-rules.ts';
import type { Pack, WrittenPack } from './pack.ts';
import { type Faults, type PackError, repeatedChoices, unknownScale } from './pack-error.ts';
import { faultyPortrait } from './pack-portrait.ts';
import type { Conversion } from './pack-scale.ts';
import { hasPointsKey } from './questions.ts';

function* repeatedIds(field: string, entries: { id: string }[]): Faults {
  const seen = new Set<string>();
  for (const [index, { id }] of entries.entries()) {
    if (seen.has(id)) {
      yield { path: `${field}[${index}].id`, message: `ID「${id}」が重複しています。別のIDにしてください。` };
    }
    seen.add(id);
  }
}

function* faultyItems(pack: Pack, written: WrittenPack): Faults {
  const hasKey = hasPointsKey(pack);
  const faults = pack.items.flatMap((item, index) => [
    ...formatOf(item).faults(item, { pack, path: `items[${index}]`, hasKey }, written.items[index]),
  ]);
  faults.push(...(formatOf(at(pack.items, 0)).packFaults?.(pack) ?? []));
  // The model's faults wait until the items are sound, or a mistyped scale would also be reported as unmeasured.
  yield* faults.length > 0 ? faults : models[pack.model].faults(pack);
}

function* faultyPages({ pageSizes, items }: Pack): Faults {
  const total = sum(pageSizes);
  if (total !== items.length) {
    yield {
      path: 'pageSizes',
      message: `合計が${total}問です。設問数の${items.length}問に合わせてください。`,
    };
  }
}

/** A pack with result cards needs one for every scale and a neutral one, since any scale, or none, may rank first. */
function* missingCards({ scales, neutralCard }: Pack): Faults {
  if (!neutralCard && scales.every((scale) => !scale.card)) return;
  const message =
    '結果カードを使うときは、すべての尺度の結果カードの文と、同順位の結果カードを指定してください。';
  for (const [index, scale] of scales.entries()) {
    if (!scale.card) yield { path: `scales[${index}].card`, message };
  }
  if (!neutralCard) yield { path: 'neutralCard', message };
}

function* faultyStress(pack: Pack): Faults {
  if (!pack.stress) return;
  const { scales, optionalScale } = pack.stress;
  for (const [index, id] of scales.entries()) {
    yield* unknownScale(pack, `stress.scales[${index}]`, id);
  }
  if (optionalScale) yield* unknownScale(pack, 'stress.optionalScale', optionalScale);

  // Stress coexistence over all the scales would weigh them equally, and give everyone the same value.
  const weighted = [...scales, optionalScale];
  if (pack.scales.every((scale) => weighted.includes(scale.id))) {
    yield { path: 'stress', message: 'すべての尺度は指定できません。一部の尺度だけにしてください。' };
  }
}

function* disordered(path: string, cuts: number[] = []): Faults {
  if (cuts.some((cut, index) => cut <= (cuts[index - 1] ?? Number.NEGATIVE_INFINITY))) {
    yield { path, message: `異なる${cuts.length}個の値を、小さい順に並べてください。` };
  }
}

function* disorderedCuts(pack: Pack): Faults {
  yield* disordered('levelCuts', pack.levelCuts);
  yield* disordered('textCuts', pack.textCuts);
  for (const [index, { rawCuts }] of pack.scales.entries()) {
    yield* disordered(`scales[${index}].rawCuts`, rawCuts);
  }
  const { lowConsistency = 0, checkConsistency = 1 } = pack.quality;
  if (lowConsistency > checkConsistency) {
    const message = '一貫性が低い境界は、一貫性を確認する境界以下にしてください。';
    yield { path: 'quality.lowConsistency', message };
    yield { path: 'quality.checkConsistency', message };
  }
}

function* faultyConversion(path: string, { table, mean, sd }: Conversion): Faults {
  const givenCount = [mean, sd].filter((value) => value !== undefined).length;
  if (givenCount !== (table ? 0 : 2)) {
    yield {
      path,
      message: '換算表か、平均と標準偏差の組の、一方を指定してください。',
    };
  }
  const row = table?.findIndex(({ from }, index) => from <= (table[index - 1]?.from ?? -Infinity)) ?? -1;
  if (row >= 0) {
    const message = '前の行より大きい値にして、素点の小さい順に並べてください。';
    yield { path: `${path}.table[${row}].from`, message };
  }
}

/** Either every scale has a conversion or none does, because a profile cannot mix raw and standard scores. */
function* faultyConversions({ scales, normGroup }: Pack): Faults {
  if (!normGroup && scales.every((scale) => !scale.conversion)) return;
  const message = '換算や基準集団を使うときは、すべての尺度に、平均と標準偏差か換算表を指定してください。';
  for (const [index, { conversion }] of scales.entries()) {
    const path = `scales[${index}].conversion`;
    if (conversion) yield* faultyConversion(path, conversion);
    else yield { path, message };
  }
}

function* faultyParallel({ code, parallelTo }: Pack): Faults {
  if (parallelTo === code)
    yield {
      path: 'parallelTo',
      message: 'この検査自身のコードです。別の検査のコードにするか、削除してください。',
    };
}

/** Checks the rules that involve several fields of a pack, which the schema cannot express. */
export function brokenRules(pack: Pack, written: WrittenPack): PackError[] {
  return [
    ...repeatedIds('scales', pack.scales),
    ...repeatedIds('items', pack.items),
    ...repeatedChoices('choices', pack.choices),
    ...faultyItems(pack, written),
    ...faultyPages(pack),
    ...faultyParallel(pack),
    ...missingCards(pack),
    ...faultyStress(pack),
    ...disorderedCuts(pack),
    ...faultyConversions(pack),
    ...faultyPortrait(pack),
    ...repeatedIds('reports', pack.reports ?? []),
    ...faultyLayouts(pack),
  ];
}
