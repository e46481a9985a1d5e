import { sum } from '../arrays.ts';
import type { Field, FieldValue } from '../fields/field.ts';
import { groupsByValue } from '../fields/grouping.ts';
import { blankLabel } from '../screening/conditions.ts';
import { mean, sd } from './descriptives.ts';
import { t95 } from './distributions.ts';
import {
  analysedMeasures,
  type GroupMeasure,
  type RawScores,
  type Scoring,
  withinAxis,
} from './group-measures.ts';
import { maxComparedGroups, minGroupSize } from './limits.ts';

export interface GroupedPerson {
  value: FieldValue | null;
  raw: RawScores;
}

interface GroupMean {
  mean: number;
  sd: number;
  /** The mean's 95% interval. */
  low: number;
  high: number;
}

export interface GroupComparison {
  groups: { label: string; size: number }[];
  /** The groups that are too small to show, or past the most that are shown, and the people in them. */
  hidden: { groupCount: number; size: number };
  /** Each measure has a mean for each of `groups`. */
  measures: { key: string; label: string; means: GroupMean[] }[];
}

function meanOf({ exact, axis }: GroupMeasure, people: GroupedPerson[]): GroupMean {
  const values = people.map(({ raw }) => exact(raw));
  const [centre, spread] = [mean(values), sd(values)];
  const margin = (t95(values.length - 1) * spread) / Math.sqrt(values.length);
  return {
    mean: withinAxis(axis, centre),
    sd: spread,
    low: withinAxis(axis, centre - margin),
    high: withinAxis(axis, centre + margin),
  };
}

/** Gives the means of the groups that a field's values make. People without a value are a last group. */
export function compareGroups(
  { scoring, field }: { scoring: Scoring; field: Pick<Field, 'type' | 'choices'> },
  people: GroupedPerson[],
): GroupComparison {
  const valued = people.flatMap(({ value, raw }) => (value === null ? [] : { value, raw }));
  const blank = people.filter(({ value }) => value === null);
  const all = [
    ...groupsByValue(field, valued),
    ...(blank.length > 0 ? [{ label: blankLabel, people: blank }] : []),
  ];
  const shown = all.filter((group) => group.people.length >= minGroupSize).slice(0, maxComparedGroups);
  const groups = shown.map((group) => ({ label: group.label, size: group.people.length }));

  return {
    groups,
    hidden: {
      groupCount: all.length - shown.length,
      size: people.length - sum(groups.map(({ size }) => size)),
    },
    measures: analysedMeasures(scoring).map((measure) => ({
      key: measure.key,
      label: measure.label,
      means: shown.map((group) => meanOf(measure, group.people)),
    })),
  };
}
