import type { ScaleNames } from '../scoring/scale-name.ts';
import type { Pack } from './pack.ts';

// A partner may rename 14 "elements": the 12 behaviour-value scales, then a weight master's mean and deviation.
// The names go by position, so the packs given here have their scales in the standard order (docs/using/weights.md).

/** The specification's 14-number weights form and file, and its element names, refer to this instrument. */
export const behaviourValueCode = 'PFS';
export const scaleElementCount = 12;
const weightElements = ['平均', '標準偏差'];
export const elementCount = scaleElementCount + weightElements.length;

export function defaultElementNames(behaviourValuePack: Pack): string[] {
  const scales = Array.from({ length: scaleElementCount }, (_, index) => behaviourValuePack.scales[index]);
  return [...scales.map((scale) => scale?.name ?? ''), ...weightElements];
}

/** Maps a partner's element names to the pack's scale ids. A new test's part stores the result. */
export function renamedScales(pack: Pack, elementNames: string[]): ScaleNames {
  if (!pack.takesElementNames) return {};
  const names = pack.scales.slice(0, scaleElementCount).map(({ id }, index) => [id, elementNames[index]]);
  return Object.fromEntries(names.filter(([, name]) => name));
}
