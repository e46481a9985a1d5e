import { IconStarFilled } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { CandidateColumn } from '../../../contract/screening.ts';
import { shareOfAxis } from '../../../domain/scoring/score-axis.ts';
import { screening as texts } from './messages.ts';
import classes from './results.module.css';

type Score = NonNullable<CandidateColumn['score']>;

interface Props {
  score: Score;
  value: number;
  /** Marks the fit that stands out among a person's. The other fits give false, which keeps the mark's room. */
  isBest?: boolean | undefined;
}

/** A score as its number and a small bar. The whisker on the bar's end is the error band. */
export function ScoreCell({ score: { axis, margin, isRaw, kind }, value, isBest }: Props): ReactNode {
  const at = (point: number): string => `${100 * shareOfAxis(axis, point)}%`;
  const isCount = isRaw && kind === 'total' && Number.isInteger(value);

  return (
    <span className={classes.score} data-best={isBest || undefined}>
      <span className={classes.number}>{isCount ? value : value.toFixed(1)}</span>
      <svg aria-hidden="true" className={classes.bar}>
        <rect className={classes.track} width="100%" y={3} height={8} rx={2} />
        <rect className={classes.fill} width={at(value)} y={3} height={8} rx={2} />
        {margin !== null && (
          <line className={classes.whisker} x1={at(value - margin)} x2={at(value + margin)} y1={7} y2={7} />
        )}
      </svg>
      {isBest !== undefined && (
        <span className={classes.mark}>
          {isBest && <IconStarFilled size={14} role="img" aria-label={texts.bestJob} />}
        </span>
      )}
    </span>
  );
}

/** A score column's heading: its name, and under it what must be known to read it. */
export function ScoreHeading({ label, score }: { label: string; score: Score }): ReactNode {
  const { margin, isErrorAssumed, isRaw, kind, bases } = score;
  // A level's cell gives its own band, as a span of levels.
  const levelError = kind === 'stress' && isErrorAssumed && texts.assumedError;
  const error = margin === null ? levelError : texts.margin(margin, isErrorAssumed);
  const notes = [bases.length > 1 && texts.unlike, isRaw && texts.raw, error].filter(Boolean);

  return (
    <span className={classes.heading}>
      {label}
      {notes.length > 0 && <small data-unlike={bases.length > 1 || undefined}>{notes.join('・')}</small>}
    </span>
  );
}
