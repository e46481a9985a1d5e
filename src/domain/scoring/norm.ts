import { sum, tolerance } from '../arrays.ts';
import type { Pack } from '../instruments/pack.ts';
import { formatPeople } from '../japanese/counts.ts';
import { givesPriorities } from '../models/models.ts';
import { formatDate } from '../time/tokyo.ts';

/** Each distinct raw score of a group, rising, with the number of people who have it. */
export type Frequencies = { score: number; count: number }[];

export type ScaleNorm = {
  mean: number;
  sd: number;
  /** The reliability is null where it cannot be estimated, as for a scale of one item. */
  reliability: number | null;
  frequencies?: Frequencies;
};

/** The statistics of a reference group. Where a norm is null, the pack's own conversion applies, if it has one. */
export type Norm = {
  name: string;
  size: number;
  /** YYYY-MM-DD */
  createdOn: string;
  version: number;
  scales: Record<string, ScaleNorm>;
  /** The correlations between the scales, in scale order. */
  correlations?: number[][];
};

/** The description of a norm's group, without its statistics. */
export type NormGroup = Pick<Norm, 'name' | 'size' | 'createdOn' | 'version'>;

export const fullNormSize = 300;

/** Gives a raw score's percentile rank: 100·(people below + half of those equal) / n. */
export function percentileOf(frequencies: Frequencies, raw: number): number {
  const shareBelow = (score: number): number =>
    Math.abs(score - raw) <= tolerance ? 0.5 : Number(score < raw);
  const below = sum(frequencies.map(({ score, count }) => count * shareBelow(score)));
  return (100 * below) / sum(frequencies.map(({ count }) => count));
}

export function groupLabel({ name, size, createdOn, version }: NormGroup): string {
  const label = `${name}（${formatPeople(size)}、${formatDate(createdOn)}作成、第${version}版）`;
  return size < fullNormSize ? `参考基準：${label}` : label;
}

/** Names the norm or the conversion behind the scores, in the words that every report uses. */
export function normLabel(pack: Pack, norm: Norm | null): string {
  if (norm) return groupLabel(norm);
  if (pack.normGroup) return groupLabel({ ...pack.normGroup, version: pack.version });
  if (pack.scales.some((scale) => scale.conversion)) return `検査の発行元による換算（第${pack.version}版）`;
  return givesPriorities(pack) ? '暫定値（基準集団なし）' : '素点（基準集団なし）';
}
