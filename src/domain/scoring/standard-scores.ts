import { tolerance } from '../arrays.ts';
import type { Pack } from '../instruments/pack.ts';
import type { Conversion, Scale } from '../instruments/pack-scale.ts';
import { givesPriorities } from '../models/models.ts';
import type { Norm } from './norm.ts';

export const z90 = 1.645;

/** Chooses a scale's conversion: the norm's, else the pack's own, else the provisional values of priorities. */
export function conversionOf(pack: Pack, norm: Norm | null, scale: Scale): Conversion | null {
  if (!norm) return scale.conversion ?? (givesPriorities(pack) ? pack.provisional : null) ?? null;
  const normed = norm.scales[scale.id];
  if (!normed || !(normed.sd > 0)) throw new Error(`The norm has no usable values for scale ${scale.id}`);
  return { mean: normed.mean, sd: normed.sd, reliability: normed.reliability ?? undefined };
}

/** Whether the pack gives standard scores without a norm. */
export function convertsByItself(pack: Pack): boolean {
  return pack.scales.every((scale) => conversionOf(pack, null, scale));
}

/** Converts a raw score to a standard score, neither rounded nor clamped. It gives null without a conversion. */
export function standardScore(pack: Pack, norm: Norm | null, scale: Scale, raw: number): number | null {
  const { table, mean, sd } = conversionOf(pack, norm, scale) ?? {};
  if (table) return (table.findLast(({ from }) => raw >= from - tolerance) ?? table[0])?.score ?? null;
  return mean === undefined || sd === undefined ? null : 50 + (10 * (raw - mean)) / sd;
}

/** Whether the error bands are the pack's provisional band, which is assumed and not measured. */
export function isErrorAssumed(pack: Pack, norm: Norm | null): boolean {
  return !norm && givesPriorities(pack) && !pack.scales.some((scale) => scale.conversion);
}

/** Half the width of the 90% error band, in standard score points. Null while the reliability is unknown. */
export function errorBand(pack: Pack, norm: Norm | null, scale: Scale): number | null {
  if (pack.provisional && isErrorAssumed(pack, norm)) return pack.provisional.band;
  const reliability = conversionOf(pack, norm, scale)?.reliability;
  if (reliability === undefined) return null;
  return z90 * 10 * Math.sqrt(1 - Math.min(1, Math.max(0, reliability)));
}

/** The error bands of some scales in a few characters: `±8.2`, `±6.1〜8.2`, `±9.0（仮定）` or `不明`. */
export function errorText({ pack, norm }: { pack: Pack; norm: Norm | null }, scales = pack.scales): string {
  const bands = scales.flatMap((scale) => errorBand(pack, norm, scale) ?? []);
  if (bands.length === 0) return '不明';
  const ends = new Set([Math.min(...bands), Math.max(...bands)].map((band) => band.toFixed(1)));
  return `±${[...ends].join('〜')}${isErrorAssumed(pack, norm) ? '（仮定）' : ''}`;
}
