import { at, tolerance } from '../arrays.ts';
import { searchKey } from '../japanese/text.ts';
import type { RawRange } from '../models/model.ts';
import { rawRangesOf } from '../models/models.ts';
import type { Pack } from './pack.ts';
import type { Faults, PackError } from './pack-error.ts';
import type { Scale } from './pack-scale.ts';

function* repeatedNames(field: string, entries: { name: string }[]): Faults {
  const keys = entries.map(({ name }) => searchKey(name));
  for (const [index, { name }] of entries.entries()) {
    if (keys.indexOf(at(keys, index)) < index) {
      const message = `名前「${name}」が重複しています。見分けられる名前にしてください。`;
      yield { path: `${field}[${index}].name`, message };
    }
  }
}

const rounded = (value: number): number => Number(value.toFixed(2));

function* beyondRange(path: string, { conversion, rawCuts = [] }: Scale, { min, max }: RawRange): Faults {
  const fault = (field: string): PackError => ({
    path: `${path}.${field}`,
    message: `この尺度の素点は${rounded(min)}〜${rounded(max)}で、この値は当てはまりません。合計と平均の取り違えなどがないか確認し、素点と同じ単位の値にしてください。`,
  });
  const { mean, sd, table = [] } = conversion ?? {};
  if (mean !== undefined && (mean < min || mean > max)) yield fault('conversion.mean');
  // The largest possible SD is that of two people, one at each end of the range.
  if (sd !== undefined && sd > (max - min) / Math.SQRT2) yield fault('conversion.sd');

  const unreached = table.findIndex(({ from }) => from > max + tolerance);
  if (unreached >= 0) yield fault(`conversion.table[${unreached}].from`);
  const last = table.at(-1);
  if (last && last.from <= min) yield fault(`conversion.table[${table.length - 1}].from`);

  for (const [index, cut] of rawCuts.entries()) {
    if (cut < min || cut > max + tolerance) yield fault(`rawCuts[${index}]`);
  }
}

/** Finds the mistakes that leave a pack fit to score but would make its reports misleading. */
export function mistakesIn(pack: Pack): PackError[] {
  const ranges = rawRangesOf(pack);
  return [
    ...repeatedNames('scales', pack.scales),
    ...repeatedNames('reports', pack.reports ?? []),
    ...pack.scales.flatMap((scale, index) => [...beyondRange(`scales[${index}]`, scale, at(ranges, index))]),
  ];
}
