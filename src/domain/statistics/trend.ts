import { at } from '../arrays.ts';
import type { ScoreAxis } from '../scoring/score-axis.ts';
import { mean, sd } from './descriptives.ts';
import { type Difference, differenceOf } from './difference.ts';
import {
  axisOf,
  type GroupMeasure,
  groupMeasures,
  type RawScores,
  type Scoring,
  totalMeasure,
  withinAxis,
} from './group-measures.ts';
import { minGroupSize } from './limits.ts';

const maxBins = 12;

export interface Distribution {
  mean: number;
  /** The SD is null for a group of one. */
  sd: number | null;
  median: number;
  /** The number of people in each of the trend's bins. */
  counts: number[];
}

interface MeasureTrend {
  key: string;
  label: string;
  /** One distribution for each group. */
  distributions: Distribution[];
  /** The difference is null unless there are two groups of ten or more. */
  difference: Difference | null;
}

export interface Trend {
  /** Where each bin starts. The first also takes what lies below it, and the last what lies above. */
  binStarts: number[];
  measures: MeasureTrend[];
  /** A keyed pack's total, which has an axis and bins of its own. */
  total: (MeasureTrend & { axis: ScoreAxis; binStarts: number[] }) | null;
}

/** Divides the axis into bins of equal width, for the screen and the PDF alike. */
export function binStartsOf(scoring: Scoring, { min, max }: ScoreAxis = axisOf(scoring)): number[] {
  const span = max - min;
  // Only the `mean` model gets bins of half a point, because its scores crowd a narrow range.
  const takesHalves = scoring.pack.model === 'mean' && span <= maxBins / 2;
  let width = takesHalves ? 0.5 : Math.ceil(span / maxBins);
  while (span % width !== 0) width += 1;
  return Array.from({ length: span / width }, (_, index) => min + index * width);
}

/** Counts the scores in each bin. Pass the scores as shown, so that the counts agree with the examinee list. */
export function countByBin(scores: number[], binStarts: number[]): number[] {
  const bins = scores.map((score) => binStarts.findLastIndex((start) => score >= start));
  return binStarts.map((_, index) => bins.filter((bin) => Math.max(0, bin) === index).length);
}

function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (at(sorted, Math.floor(middle)) + at(sorted, Math.ceil(middle))) / 2;
}

function distributionOf(measure: GroupMeasure, group: RawScores[], binStarts: number[]): Distribution {
  const values = group.map(measure.exact);
  return {
    mean: withinAxis(measure.axis, mean(values)),
    sd: values.length > 1 ? sd(values) : null,
    median: withinAxis(measure.axis, median(values)),
    counts: countByBin(group.map(measure.shown), binStarts),
  };
}

/** How one or two groups, neither empty, are spread on each measure. */
export function trendOf(scoring: Scoring, groups: RawScores[][]): Trend {
  const [first = [], second = []] = groups;
  const canCompare = Math.min(first.length, second.length) >= minGroupSize;

  function trendOn(measure: GroupMeasure): MeasureTrend {
    const binStarts = binStartsOf(scoring, measure.axis);
    return {
      key: measure.key,
      label: measure.label,
      distributions: groups.map((group) => distributionOf(measure, group, binStarts)),
      difference: canCompare ? differenceOf(first.map(measure.exact), second.map(measure.exact)) : null,
    };
  }

  const total = totalMeasure(scoring);
  return {
    binStarts: binStartsOf(scoring),
    measures: groupMeasures(scoring).map(trendOn),
    total: total && { ...trendOn(total), axis: total.axis, binStarts: binStartsOf(scoring, total.axis) },
  };
}
