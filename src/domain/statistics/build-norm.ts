import { isComplete } from '../arrays.ts';
import type { Pack } from '../instruments/pack.ts';
import { type Norm, percentileOf, type ScaleNorm } from '../scoring/norm.ts';
import { analyze, type Response, rawRowsOf } from './analyze.ts';
import { column, correlation, frequenciesOf, mean, sd, varies } from './descriptives.ts';
import { normalCdf } from './distributions.ts';
import { minNormSize } from './limits.ts';

function faultOf(name: string, scores: number[]): string | null {
  if (scores.length < minNormSize) {
    return `「${name}」を採点できた人が${scores.length}名です。基準集団には${minNormSize}名以上が必要です。対象を増やしてください。`;
  }
  return varies(scores)
    ? null
    : `「${name}」の得点が全員同じで、標準偏差が0です。回答のデータを確認してください。`;
}

function correlationsOf(pack: Pack, rows: number[][]): number[][] {
  const columns = pack.scales.map((_, index) => column(rows, index));
  return columns.map((left, i) => columns.map((right, j) => (i === j ? 1 : (correlation(left, right) ?? 0))));
}

/** A norm from a group's answers, or why there can be none. Its size is that of its smallest scale. */
export function buildNorm(
  pack: Pack,
  group: Response[],
  label: Pick<Norm, 'name' | 'createdOn' | 'version'>,
): { ok: true; norm: Norm } | { ok: false; message: string } {
  const rawRows = rawRowsOf(pack, group);
  const scales = pack.scales.map(({ id, name }, index) => {
    const scores = column(rawRows, index).filter((score) => score !== null);
    return { id, scores, fault: faultOf(name, scores) };
  });
  const message = scales.find(({ fault }) => fault)?.fault;
  if (message) return { ok: false, message };

  const analysis = analyze(pack, group);
  const scaleNorms = scales.map(({ id, scores }): [string, ScaleNorm] => [
    id,
    {
      mean: mean(scores),
      sd: sd(scores),
      reliability: analysis[id]?.reliability ?? null,
      frequencies: frequenciesOf(scores),
    },
  ]);
  const norm = {
    ...label,
    size: Math.min(...scales.map(({ scores }) => scores.length)),
    scales: Object.fromEntries(scaleNorms),
    correlations: correlationsOf(pack, rawRows.filter(isComplete)),
  };
  return { ok: true, norm };
}

export interface NormRow {
  raw: number;
  count: number;
  score: number;
  percentile: number;
  /** The percentile under a normal distribution. A large gap from `percentile` shows that the scale is skewed. */
  normalPercentile: number;
}

/** A row for each distinct raw score of the norm's group. */
export function normTable({ mean: centre, sd: spread, frequencies = [] }: ScaleNorm): NormRow[] {
  return frequencies.map(({ score: raw, count }) => ({
    raw,
    count,
    score: 50 + (10 * (raw - centre)) / spread,
    percentile: percentileOf(frequencies, raw),
    normalPercentile: 100 * normalCdf((raw - centre) / spread),
  }));
}
