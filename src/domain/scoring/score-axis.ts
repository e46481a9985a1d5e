import type { RawRange } from '../models/model.ts';

export interface ScoreAxis {
  min: number;
  max: number;
  step: number;
  /** The value of the darker reference line, such as the norm's mean. A raw score's axis has none. */
  reference: number | null;
}

export const standardAxis: ScoreAxis = { min: 20, max: 80, step: 10, reference: 50 };

const maxSteps = 8;

/** Makes one axis with round ticks that covers the raw range of every scale. */
export function rawAxis(ranges: RawRange[]): ScoreAxis {
  const lowest = Math.min(...ranges.map(({ min }) => min));
  const highest = Math.max(...ranges.map(({ max }) => max));
  const leastStep = Math.max(1, (highest - lowest) / maxSteps);
  const power = 10 ** Math.floor(Math.log10(leastStep));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= leastStep) ?? 10);
  return {
    min: Math.floor(lowest / step) * step,
    max: Math.ceil(highest / step) * step,
    step,
    reference: null,
  };
}

export function ticksOf({ min, max, step }: ScoreAxis): number[] {
  return Array.from({ length: Math.floor((max - min) / step) + 1 }, (_, index) => min + index * step);
}

/** Gives a value's position on the axis, clamped between 0 at its start and 1 at its end. */
export function shareOfAxis({ min, max }: ScoreAxis, value: number): number {
  return Math.min(1, Math.max(0, (value - min) / (max - min)));
}
