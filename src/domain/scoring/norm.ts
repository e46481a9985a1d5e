import type { Pack } from '../instruments/pack.ts';
import { formatPeople } from '../japanese/counts.ts';
import { givesPriorities } from '../models/models.ts';
import { formatDate } from '../time/tokyo.ts';
import { sum, tolerance } from './vectors.ts';

/** Each distinct raw score of a group, rising, with the number of people who have it. */
export type Frequencies = { score: number; count: number }[];

export type ScaleNorm = {
  mean: number;
  sd: number;
  /** Null where it cannot be estimated, as for a scale of one item. */
  reliability: number | null;
  frequencies?: Frequencies;
};

/** A reference group. Wherever a norm is taken, null means whatever the pack itself provides. */
export type Norm = {
  name: string;
  size: number;
  /** YYYY-MM-DD */
  createdOn: string;
  version: number;
  scales: Record<string, ScaleNorm>;
  /** Between the scales, in scale order. */
  correlations?: number[][];
};

/** Who a norm's people are, without their figures. */
export type NormGroup = Pick<Norm, 'name' | 'size' | 'createdOn' | 'version'>;

export const fullNormSize = 300;

/** 100·(below + half of equal) / n */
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

/** What the scores rest on, as every report names it. */
export function normLabel(pack: Pack, norm: Norm | null): string {
  if (norm) return groupLabel(norm);
  if (pack.normGroup) return groupLabel({ ...pack.normGroup, version: pack.version });
  if (pack.scales.some((scale) => scale.conversion)) return `検査の発行元による換算（第${pack.version}版）`;
  return givesPriorities(pack) ? '暫定値（基準集団なし）' : '素点（基準集団なし）';
}
