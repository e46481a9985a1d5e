import type { Profile } from './profile.ts';

// The wording of a profile's charts, which the screen and the PDF share.

export function bandName({ isErrorAssumed }: Pick<Profile, 'isErrorAssumed'>): string {
  return isErrorAssumed ? '仮定の誤差範囲' : '90%の誤差範囲';
}

export function radarLegend({ axis: { min, max, reference } }: Profile): string {
  return `中心が${min}、${reference === null ? '' : `濃い線が${reference}、`}外周が${max}です。`;
}

export function barsLegend(profile: Profile): string {
  if (profile.isRaw) return '丸は素点を示します。誤差の大きさは不明です。';
  const hasBands = profile.scales.some(({ low }) => low !== null);
  return `丸は得点、${hasBands ? `薄い帯は${bandName(profile)}、` : ''}濃い縦線は50を示します。`;
}

/** Words a percentile within 1 to 99, because a norm's group is too small to support 0 or 100. */
export function percentileText(percentile: number): string {
  return String(Math.min(99, Math.max(1, Math.round(percentile))));
}

/** Whether all scales share one range. A radar of raw scores with different ranges would mean nothing. */
export function hasOneRange({ isRaw, scales }: Profile): boolean {
  return !isRaw || new Set(scales.map(({ rawRange }) => `${rawRange?.min} ${rawRange?.max}`)).size === 1;
}

/** An interpretation's first sentence says what the score suggests. The rest qualifies it. */
export function firstSentence(interpretation: string): string {
  return `${interpretation.split('。')[0]}。`;
}
