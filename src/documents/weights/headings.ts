import { searchKey } from '../../domain/japanese/text.ts';
import type { WeightLabels } from '../../domain/scoring/weight-elements.ts';

/** What a cell holds: the weight of the scale at an index, or one of the other fields. */
export type Slot = number | 'mean' | 'sd' | 'name';

export interface Labels {
  /** The partner's names, which the screens show. */
  own: WeightLabels;
  /** The pack's names, which the sample has. */
  standard: WeightLabels;
}

/** The slots that a heading may mean, several where a partner has given two elements one name. */
export type Headings = (cell: string) => Slot[];

const synonyms: [Slot, string[]][] = [
  ['name', ['重み付け名', '重みづけ名', 'マスタ名', '名前', '名称', 'name']],
  ['mean', ['平均', '平均値', '平均点', 'ave', 'average', 'mean']],
  ['sd', ['標準偏差', '標準偏差値', '偏差', 'hensa', 'sd']],
];

const keyOf = (heading: string): string => searchKey(heading).replace(/^'|[_-]|[:*]$/g, '');

/** Without a number before it or a remark after it: `1. 挑戦（必須）`. */
const bare = (key: string): string => key.replace(/^\d+[.:)]?/, '').replace(/^([^(]*)\(.*\)$/, '$1');

export function slotsInOrder({ scales }: WeightLabels): Slot[] {
  return [...scales.keys(), 'mean', 'sd'];
}

export function labelOf(labels: WeightLabels, slot: Slot): string {
  if (slot === 'name') return '重み付け名';
  return typeof slot === 'number' ? (labels.scales[slot] ?? '') : labels[slot];
}

/** A partner's own names win over the standard ones, and those over the synonyms. */
export function headingsOf({ own, standard }: Labels): Headings {
  const slots = slotsInOrder(own);
  const numbered = ['wt', 'weight', 'w', '重み', '要素'];
  const vocabularies: [Slot, string[]][][] = [
    slots.map((slot) => [slot, [labelOf(own, slot)]]),
    slots.map((slot) => [slot, [labelOf(standard, slot)]]),
    slots.map((slot, index) => [slot, numbered.map((prefix) => `${prefix}${index + 1}`)]),
    synonyms,
  ];

  const known = new Map<string, Slot[]>();
  for (const vocabulary of vocabularies.toReversed()) {
    const entries = vocabulary.flatMap(([slot, names]) => names.map((name) => ({ slot, key: keyOf(name) })));
    for (const { key } of entries) {
      known.set(
        key,
        entries.filter((entry) => entry.key === key).map(({ slot }) => slot),
      );
    }
  }
  return (cell) => {
    const key = keyOf(cell);
    return known.get(key) ?? known.get(bare(key)) ?? [];
  };
}
