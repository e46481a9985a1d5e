import { type Expression, sql } from 'kysely';
import { at, groupedBy, isComplete, sum } from '../../../domain/arrays.ts';
import { hasRightAnswers } from '../../../domain/instruments/questions.ts';
import { rawRangesOf } from '../../../domain/models/models.ts';
import { type Measure, measuresOf } from '../../../domain/scoring/measures.ts';
import { normLabel } from '../../../domain/scoring/norm.ts';
import type { ScoreAxis } from '../../../domain/scoring/score-axis.ts';
import { exactScore, shownScore } from '../results/score-expressions.ts';
import type { Part, TestWithParts } from '../tests/parts.ts';
import type { Column } from './pool-sql.ts';

/** The table opens with at most three job profiles, so that it fits a laptop. */
const defaultJobCount = 3;

const levelAxis: ScoreAxis = { min: 1, max: 5, step: 1, reference: 3 };

/** A measure as the tests of one set-up have it. `test` is the first of them, and stands for all. */
interface Source {
  test: TestWithParts;
  testIds: string[];
  measure: Measure;
}

/** A season's waves are mostly set up alike, and then their measures are worked out once. */
function setUpOf({ parts }: TestWithParts): string {
  // Every setting counts. `instrumentId` and `normId` stand for the pack and the norm.
  return JSON.stringify(parts.map((part) => ({ ...part, id: null, testId: null, pack: null, norm: null })));
}

function partsBehind({ test, measure }: Source): Part[] {
  return test.parts.filter(({ pack }) => measure.terms.some(({ code }) => code === pack.code));
}

/** A time limit changes the score only where answers are right or wrong. */
const timeLimitOf = (part: Part): number | null =>
  hasRightAnswers(part.pack) ? part.timeLimitMinutes : null;

/** Two tests' scores compare only if all of this is the same. */
function basisKey(source: Source): string {
  const { offset, terms } = source.measure;
  const parts = partsBehind(source).map((part) => [part.instrumentId, part.normId, timeLimitOf(part)]);
  return JSON.stringify([offset, terms.map((term) => JSON.stringify(term)).sort(), parts.sort()]);
}

function basisLabel(source: Source): string {
  const labels = partsBehind(source).map((part) => {
    const { pack, norm, weights } = part;
    const minutes = timeLimitOf(part);
    return [
      `${pack.code} 第${pack.version}版`,
      normLabel(pack, norm),
      minutes && `制限時間${minutes}分`,
      source.measure.kind === 'fit' && `重み付け「${weights?.name ?? source.test.name}」`,
    ];
  });
  return labels.map((words) => words.filter(Boolean).join('、')).join('／');
}

const testIdsOf = (sources: Source[]): string[] => sources.flatMap(({ testIds }) => testIds);

/** Picks each seat's formula by its test, unless all `testCount` tests of the pool share one. */
function byTest(
  sources: Source[],
  testCount: number,
  formulaOf: typeof exactScore,
): Expression<number | null> {
  const first = at(sources, 0);
  if (first.testIds.length === testCount) return formulaOf(first.measure, first.test.parts);
  const branches = sources.map(
    ({ test, testIds, measure }) =>
      sql`when seats.test_id = any (${testIds}::uuid[]) then ${formulaOf(measure, test.parts)}`,
  );
  return sql`(case ${sql.join(branches, sql` `)} end)`;
}

function axisOver(measures: Measure[]): ScoreAxis {
  const { kind, axis } = at(measures, 0);
  if (kind === 'stress') return levelAxis;
  const min = Math.min(...measures.map((measure) => measure.axis.min));
  const max = Math.max(...measures.map((measure) => measure.axis.max));
  return min === axis.min && max === axis.max ? axis : { ...axis, min, max, reference: null };
}

function questionCountOf(source: Source): number | undefined {
  const { pack } = at(partsBehind(source), 0);
  if (!source.measure.isRaw || !hasRightAnswers(pack)) return undefined;
  const ranges = rawRangesOf(pack);
  return sum(source.measure.terms.map(({ index }) => at(ranges, index).max));
}

function toColumn(sources: Source[], testCount: number): Column {
  const newest = at(sources, sources.length - 1);
  const { key, kind, label } = newest.measure;
  const { pack } = at(partsBehind(newest), 0);
  const measures = sources.map(({ measure }) => measure);
  const margins = measures.map(({ margin }) => margin);
  const bases = [...groupedBy(sources, basisKey).values()];
  const isBarred = sources.flatMap(partsBehind).some((part) => part.pack.notForSelection);

  return {
    key,
    label: kind === 'job' ? `${label} 適合度` : `${pack.code} ${label}`,
    group: kind === 'job' ? '職種との適合' : pack.name,
    type: 'score',
    isDefault: !isBarred && (kind === 'total' || kind === 'fit'),
    score: {
      kind,
      axis: axisOver(measures),
      isRaw: measures.some(({ isRaw }) => isRaw),
      margin: kind !== 'stress' && isComplete(margins) ? Math.max(...margins) : null,
      isErrorAssumed: measures.some(({ isErrorAssumed }) => isErrorAssumed),
      takesCutoff: !isBarred && kind !== 'stress',
      bases: bases.map((alike) => ({ label: basisLabel(at(alike, 0)), testIds: testIdsOf(alike) })),
    },
    // The SQL is built on use, because a customer may have hundreds of job profiles and a search reads a few.
    get cell() {
      return byTest(sources, testCount, shownScore);
    },
    get sortKey() {
      return byTest(sources, testCount, exactScore);
    },
    isBarredFromDecisions: isBarred,
    questionCount: bases.length === 1 ? questionCountOf(newest) : undefined,
  };
}

function columnsOf(tests: TestWithParts[], measuresIn: (parts: Part[]) => Measure[]): Column[] {
  const sources = [...groupedBy(tests, setUpOf).values()].flatMap((alike) => {
    const [test, testIds] = [at(alike, 0), alike.map(({ id }) => id)];
    return measuresIn(test.parts).map((measure) => ({ test, testIds, measure }));
  });
  return [...groupedBy(sources, ({ measure }) => measure.key).values()].map((alike) =>
    toColumn(alike, tests.length),
  );
}

const asDefault = (column: Column): Column => ({ ...column, isDefault: true });

/** The tests' own scores, and then their fit to each job. Without a total, a fit or a job, the table opens with scales. */
export function scoreColumns(tests: TestWithParts[], jobsIn: (parts: Part[]) => Measure[]): Column[] {
  const own = columnsOf(tests, (parts) => parts.flatMap(measuresOf));
  const jobs = columnsOf(tests, jobsIn).map((job, index) => (index < defaultJobCount ? asDefault(job) : job));
  if ([...own, ...jobs].some(({ isDefault }) => isDefault)) return [...own, ...jobs];
  const firstGroup = own[0]?.group;
  return own.map((each) =>
    each.group === firstGroup && each.score?.kind === 'scale' ? asDefault(each) : each,
  );
}
