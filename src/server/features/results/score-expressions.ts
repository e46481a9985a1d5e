import { type Expression, sql } from 'kysely';
import { at, sum, tolerance } from '../../../domain/arrays.ts';
import type { Measure, Term } from '../../../domain/scoring/measures.ts';
import { conversionOf } from '../../../domain/scoring/standard-scores.ts';
import type { Part } from '../tests/parts.ts';

// The SQL twins of `exactValue` and `shownValue`, over `seats.raw_scores`. They convert raw scores by the part's
// present norm, so a rescoring that is under way changes no order.

type Score = Expression<number | null>;

const literal = (value: number): Expression<number> => sql`${sql.lit(String(value))}::float8`;
const literals = (values: number[]): Expression<number[]> => sql`${sql.lit(`{${values.join()}}`)}::float8[]`;

/** A scale's score as `intercept + slope × stored`. The constants are multiplied out here, and not for every seat. */
interface Line {
  stored: Score;
  slope: number;
  intercept: number;
}

function scaleScore({ code, index, isRaw }: Term, parts: Part[]): Line {
  const place = parts.findIndex(({ pack }) => pack.code === code);
  const { pack, norm } = at(parts, place);
  const raw = sql<number | null>`seats.raw_scores[${sql.lit(place + 1)}][${sql.lit(index + 1)}]`;
  if (isRaw) return { stored: raw, slope: 1, intercept: 0 };

  const {
    table,
    mean = Number.NaN,
    sd = Number.NaN,
  } = conversionOf(pack, norm, at(pack.scales, index)) ?? {};
  if (!table) return { stored: raw, slope: 10 / sd, intercept: 50 - (10 * mean) / sd };
  const starts = table.map(({ from }, row) => (row === 0 ? Number.NEGATIVE_INFINITY : from - tolerance));
  const stored: Score = sql`(${literals(table.map(({ score }) => score))})[width_bucket(${raw}, ${literals(starts)})]`;
  return { stored, slope: 1, intercept: 0 };
}

/** A seat's value on a measure, neither rounded nor clamped. `parts` are all parts of its test, in their order. */
export function exactScore({ offset, terms }: Measure, parts: Part[]): Score {
  const lines = terms.map((term) => ({ weight: term.weight, ...scaleScore(term, parts) }));
  const constant = offset + sum(lines.map(({ weight, intercept }) => weight * intercept));
  const products = lines.map(({ weight, slope, stored }) => sql`${literal(weight * slope)} * ${stored}`);
  return sql`(${literal(constant)} + (${sql.join(products, sql` + `)}))`;
}

/** The value as lists show it: to one decimal or, for stress coexistence, as a level. */
export function shownScore(measure: Measure, parts: Part[]): Score {
  const exact = exactScore(measure, parts);
  const rounded = sql<number | null>`(floor((${exact} + ${literal(tolerance)}) * 10 + 0.5) / 10)`;
  if (measure.isRaw) return rounded;
  if (measure.kind !== 'stress') {
    // Unlike `least` and `greatest`, these two keep a missing score missing.
    return sql`float8larger(20, float8smaller(80, ${rounded}))`;
  }
  const { pack } = at(
    parts.filter((part) => part.pack.code === measure.terms[0]?.code),
    0,
  );
  return sql`(1 + width_bucket(${rounded}, ${literals(pack.levelCuts)}))::float8`;
}
