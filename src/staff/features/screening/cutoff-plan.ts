import type { CandidateColumn } from '../../../contract/screening.ts';
import { tolerance } from '../../../domain/arrays.ts';
import type { Condition } from '../../../domain/screening/conditions.ts';
import type { TableView } from './table-view.ts';

export type CutoffColumn = CandidateColumn & { score: NonNullable<CandidateColumn['score']> };

export const takesCutoff = (column: CandidateColumn): column is CutoffColumn =>
  column.score?.takesCutoff === true;

/** The score that a cut-off starts on: the one that the table has a lower bound on, or else the one it is sorted by. */
export function likelyMeasure({ where, sort }: TableView, catalogue: CandidateColumn[]): string | undefined {
  const keys = catalogue.filter(takesCutoff).map(({ key }) => key);
  const bounded = where.filter(({ op }) => op === 'gte').map(({ on }) => on);
  return [...bounded, sort, keys[0]].find((key) => key !== undefined && keys.includes(key));
}

/** Takes the table's lower bound on a score out of its conditions. Left in, it would hide everyone under the line. */
export function splitAtLine(where: Condition[], measure: string): { pool: Condition[]; bounds: Condition[] } {
  const bounds = where.filter(({ on, op }) => on === measure && op === 'gte');
  return { pool: where.filter((condition) => !bounds.includes(condition)), bounds };
}

export const looks = ['nearAbove', 'nearBelow', 'flagged', 'unscored'] as const;
export type Look = (typeof looks)[number];

/** The conditions that find one kind of people round a line. Scores are shown, and compared, to one decimal. */
export function conditionsOf(look: Look, measure: string, line: number, margin: number): Condition[] {
  const from = (value: number): Condition => ({
    on: measure,
    op: 'gte',
    value: Math.ceil(10 * (value - tolerance)) / 10,
  });
  const upTo = (value: number): Condition => ({
    on: measure,
    op: 'lte',
    value: Math.floor(10 * (value + tolerance)) / 10,
  });
  const byLook: Record<Look, Condition[]> = {
    nearAbove: [from(line), upTo(line + margin)],
    nearBelow: [from(line - margin), upTo(line - 0.1)],
    flagged: [from(line), { on: 'flags', op: 'eq', value: 'flagged' }],
    unscored: [{ on: measure, op: 'eq', value: null }],
  };
  return byLook[look];
}
