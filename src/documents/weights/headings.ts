import { searchKey } from '../../domain/japanese/text.ts';
import type { WeightLabels } from '../../domain/scoring/weight-elements.ts';

/** What a cell holds: the weight of the scale at an index, or one of the other fields. */
export type Field = number | 'mean' | 'sd' | 'name';

export interface Labels {
  /** The partner's names, which the screens show. */
  own: WeightLabels;
  /** The pack's names, which the sample has. */
  standard: WeightLabels;
}

/** The fields that a heading may mean, several where a partner has given two elements one name. */
export type Headings = (cell: string) => Field[];

const synonyms: [Field, string[]][] = [
  ['name', ['重み付け名', '重みづけ名', 'マスタ名', '名前', '名称', 'name']],
  ['mean', ['平均', '平均値', '平均点', 'ave', 'average', 'mean']],
  ['sd', ['標準偏差', '標準偏差値', '偏差', 'hensa', 'sd']],
];

const keyOf = (heading: string): string => searchKey(heading).replace(/^'|[_-]|[:*]$/g, '');

/** Drops a heading's leading number and trailing remark: `1. 挑戦（必須）` becomes `挑戦`. */
const bare = (key: string): string => key.replace(/^\d+[.:)]?/, '').replace(/^([^(]*)\(.*\)$/, '$1');

export function fieldsInOrder({ scales }: WeightLabels): Field[] {
  return [...scales.keys(), 'mean', 'sd'];
}

export function labelOf(labels: WeightLabels, field: Field): string {
  if (field === 'name') return '重み付け名';
  return typeof field === 'number' ? (labels.scales[field] ?? '') : labels[field];
}

/** A partner's own names win over the standard ones, and those over the synonyms. */
export function headingsOf({ own, standard }: Labels): Headings {
  const fields = fieldsInOrder(own);
  const numbered = ['wt', 'weight', 'w', '重み', '要素'];
  const vocabularies: [Field, string[]][][] = [
    fields.map((field) => [field, [labelOf(own, field)]]),
    fields.map((field) => [field, [labelOf(standard, field)]]),
    fields.map((field, index) => [field, numbered.map((prefix) => `${prefix}${index + 1}`)]),
    synonyms,
  ];

  const known = new Map<string, Field[]>();
  for (const vocabulary of vocabularies.toReversed()) {
    const entries = vocabulary.flatMap(([field, names]) =>
      names.map((name) => ({ field, key: keyOf(name) })),
    );
    for (const { key } of entries) {
      known.set(
        key,
        entries.filter((entry) => entry.key === key).map(({ field }) => field),
      );
    }
  }
  return (cell) => {
    const key = keyOf(cell);
    return known.get(key) ?? known.get(bare(key)) ?? [];
  };
}
