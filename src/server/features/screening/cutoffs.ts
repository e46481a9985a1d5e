import type { CutoffPreview, decisionCalls } from '../../../contract/decisions.ts';
import { invalidField, Problem } from '../../../contract/problems.ts';
import type { Pool as PoolInput } from '../../../contract/screening.ts';
import { sum } from '../../../domain/arrays.ts';
import type { FieldValue } from '../../../domain/fields/field.ts';
import { groupsByValue } from '../../../domain/fields/grouping.ts';
import { valueText } from '../../../domain/screening/conditions.ts';
import { countNearLine, numberRightMargin } from '../../../domain/screening/cutoff.ts';
import { type GroupRate, type GroupTally, groupRates } from '../../../domain/statistics/pass-rates.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import type { Body } from '../../platform/http/route.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import { type Cutoff, type CutoffTallies, tallyCutoff } from './cutoff-queries.ts';
import {
  auditPeople,
  columnOf,
  comparedColumnOf,
  filterText,
  hasUnlikeScores,
  loadPool,
  type Pool,
} from './pool.ts';
import type { Column } from './pool-sql.ts';

/** Reads a cut-off's input. A preview is refused for whatever a decision would be refused for. */
export async function loadCutoff(
  context: StaffContext,
  tx: Sql,
  customerId: string,
  { measure, line, ...input }: PoolInput & { measure: string; line: number },
): Promise<Omit<Cutoff, 'pool'> & { pool: Pool }> {
  const pool = await loadPool(context, tx, customerId, input);
  const column = comparedColumnOf(pool, measure, 'measure');
  const barred = [column, ...pool.filters.map((filter) => filter.column)].find(
    (each) => each.isBarredFromDecisions,
  );
  if (barred) throw new Problem('not_a_ground', { label: barred.label });
  if (!column.score?.takesCutoff) {
    const message = `「${column.label}」には合格ラインを置けません。総合、適合度、職種、尺度の得点から選んでください。`;
    throw invalidField('measure', message);
  }
  return { pool, column, line };
}

/** The conditions, the line, and what the line's score is based on. */
export function criteriaOf({ pool, column, line }: Cutoff): string[] {
  const bases = (column.score?.bases ?? []).map(({ label }) => `得点の算出条件：${label}`);
  const unlike = [...new Set([column, ...pool.filters.map((filter) => filter.column)])].filter(
    hasUnlikeScores,
  );
  return [
    ...pool.filters.map(filterText),
    filterText({ column, op: 'gte', values: [line] }),
    ...new Set(bases),
    ...unlike.map(({ label }) => `「${label}」は、算出条件の異なる得点をまとめて扱っています`),
  ];
}

function bandOf(
  { column, line }: Cutoff,
  distribution: CutoffTallies['distribution'],
): CutoffPreview['band'] {
  const { score, questionCount } = column;
  const margin = questionCount === undefined ? score?.margin : numberRightMargin(line, questionCount);
  if (typeof margin !== 'number') return null;
  const known = score?.isErrorAssumed ? 'assumed' : 'measured';
  const source = questionCount === undefined ? known : 'estimated';
  return { margin, source, ...countNearLine(distribution, line, margin) };
}

type Tally = CutoffTallies['groups'][number];

function addedUp(label: string, tallies: Tally[], isUnstated: boolean): GroupTally {
  const total = (count: 'size' | 'passCount'): number => sum(tallies.map((tally) => tally[count]));
  return { label, size: total('size'), passCount: total('passCount'), isUnstated };
}

/** Numbers are compared in bands and dates by month, in rising order. Any other value is a group of its own. */
function ratesBy(by: Column, tallies: Tally[]): GroupRate[] {
  const own = (tally: Tally): GroupTally =>
    addedUp(
      valueText(by, tally.value),
      [tally],
      tally.value === null || (by.key === 'gender' && tally.value === 0),
    );
  if (by.type !== 'number' && by.type !== 'date') return groupRates(tallies.map(own));

  // The bands are cut by people, so each tally stands once for each of its own.
  const people = tallies.flatMap((tally) =>
    tally.value === null
      ? []
      : Array<Tally & { value: FieldValue }>(tally.size).fill({ ...tally, value: tally.value }),
  );
  const bands = groupsByValue({ type: by.type }, people).map(({ label, people }) =>
    addedUp(label, [...new Set(people)], false),
  );
  const rates = groupRates([...bands, ...tallies.filter(({ value }) => value === null).map(own)]);
  const inOrder = bands.flatMap(({ label }) => rates.find((rate) => rate.label === label) ?? []);
  return [...new Set([...inOrder, ...rates])];
}

export async function previewCutoff(
  context: StaffContext,
  customerId: string,
  input: Body<typeof decisionCalls.previewCutoff>,
): Promise<CutoffPreview> {
  const { cutoff, by, tallies } = await context.transaction(async (tx) => {
    const cutoff = await loadCutoff(context, tx, customerId, input);
    const by = columnOf(cutoff.pool, input.by, 'by');
    if (by.score) throw invalidField('by', '通過率は、性別や項目など、得点以外の列ごとに比べてください。');
    await auditPeople(context, tx, cutoff.pool, [], { fields: [cutoff.column.key, by.key] });
    return { cutoff, by, tallies: await tallyCutoff(tx, cutoff, by) };
  });

  return {
    ...tallies,
    criteria: criteriaOf(cutoff),
    band: bandOf(cutoff, tallies.distribution),
    axis: orNotFound(cutoff.column.score).axis,
    groups: ratesBy(by, tallies.groups),
    fingerprint: `${tallies.aboveDigest}.${tallies.belowDigest}`,
  };
}
