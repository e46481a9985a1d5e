import type { ReactNode } from 'react';
import type { CandidateColumn, CandidateRow } from '../../../contract/screening.ts';
import { levelSpan } from '../../../domain/scoring/assessment-facts.ts';
import { standoutOf } from '../../../domain/scoring/job-comparison.ts';
import { valueText } from '../../../domain/screening/conditions.ts';
import { common } from '../../ui/messages/common.ts';
import type { Column } from '../../ui/table/data-table.tsx';
import { FlagTags, VerdictTag } from '../../ui/tag.tsx';
import { examineeList } from '../examinees/messages.ts';
import classes from './results.module.css';
import { ScoreCell, ScoreHeading } from './score-cell.tsx';
import { isJob, shortTestName } from './table-view.ts';

function Flags({ parts, otherwise }: Pick<CandidateRow, 'parts'> & { otherwise: string }): ReactNode {
  const flags = [...new Map(parts.flatMap((part) => part.flags).map((flag) => [flag.code, flag])).values()];
  const isTimedOut = parts.some(({ status }) => status === 'timedOut');
  if (flags.length === 0 && !isTimedOut) return otherwise;

  return (
    <span className={classes.tags}>
      {flags.length === 0 && otherwise}
      <FlagTags flags={flags} isTimedOut={isTimedOut} />
    </span>
  );
}

/** The key of the shown job that suits this person best beyond error, if one does. */
function standoutKey(jobs: CandidateColumn[], row: CandidateRow): string | undefined {
  const fits = jobs.flatMap(({ key, score }) => {
    const value = row.values[key];
    if (typeof value !== 'number') return [];
    const margin = score?.margin ?? null;
    return { key, value, band: margin === null ? null : { low: value - margin, high: value + margin } };
  });
  return standoutOf(fits)?.key;
}

const isMeanRating = (key: string): boolean =>
  key === 'interviews.overall' || key.startsWith('interviews.scales.');

function cellOf(column: CandidateColumn, row: CandidateRow, jobs: CandidateColumn[]): ReactNode {
  const { key, type, score } = column;
  const value = row.values[key] ?? null;
  if (key === 'flags') {
    return <Flags parts={row.parts} otherwise={value === null ? common.blank : valueText(column, value)} />;
  }
  if (key === 'verdict') return <VerdictTag verdict={row.verdict} />;
  if (value === null || value === '') return common.blank;

  if (score && typeof value === 'number') {
    if (score.kind === 'stress') return examineeList.level(levelSpan(value, row.measures[key]?.band));
    const isCompared = isJob(column) && jobs.length > 1;
    return (
      <ScoreCell
        score={score}
        value={value}
        isBest={isCompared ? standoutKey(jobs, row) === key : undefined}
      />
    );
  }
  if (isMeanRating(key)) return Number(value).toFixed(1);
  if (type === 'number') return value;

  const text = valueText(column, value);
  return (
    <span className={classes.text} title={text}>
      {key === 'test' ? shortTestName(text, column) : text}
    </span>
  );
}

function headingOf({ key, label, score }: CandidateColumn): ReactNode {
  if (score) return <ScoreHeading label={label} score={score} />;
  // A rating's label may end with a remark, which goes on a second line to keep the column narrow.
  const [, name, remark] = (key.startsWith('interviews.') && /^(.+)（([^（]+)）$/.exec(label)) || [];
  return (
    remark && (
      <span className={classes.heading}>
        {name}
        <small>{remark}</small>
      </span>
    )
  );
}

/** Draws any columns that the server lists, by their type. */
export function candidateColumns(shown: CandidateColumn[]): Column<CandidateRow>[] {
  const jobs = shown.filter(isJob);
  return shown.map((column) => {
    const { key, label, type } = column;
    return {
      id: key,
      header: label,
      headerControl: headingOf(column),
      kind: type === 'number' ? 'number' : undefined,
      sortKey: key,
      firstOrder: type === 'text' || type === 'choice' ? 'asc' : 'desc',
      cell: (row) => cellOf(column, row, jobs),
    };
  });
}
