import type { ReactNode } from 'react';
import type { Profile, ProfileScale } from '../../../domain/scoring/profile.ts';
import { bandName, percentileText } from '../../../domain/scoring/profile-wording.ts';
import { type ScoreAxis, shareOfAxis, ticksOf } from '../../../domain/scoring/score-axis.ts';
import classes from './charts.module.css';
import { reports } from './messages.ts';

const across = (axis: ScoreAxis, score: number): string => `${shareOfAxis(axis, score) * 100}%`;

type BarProps = Pick<ProfileScale, 'score' | 'low' | 'high'> & { axis: ScoreAxis };

/** A score as a dot on its axis, with its error band. It repeats a text, so screen readers skip it. */
export function ScoreBar({ score, low, high, axis }: BarProps): ReactNode {
  return (
    <svg aria-hidden="true" height={18}>
      <line x2="100%" y1="50%" y2="50%" className={classes.grid} />
      {ticksOf(axis).map((tick) => (
        <line
          key={tick}
          x1={across(axis, tick)}
          x2={across(axis, tick)}
          y2="100%"
          className={tick === axis.reference ? classes.mean : classes.grid}
        />
      ))}
      {low !== null && high !== null && (
        <line x1={across(axis, low)} x2={across(axis, high)} y1="50%" y2="50%" className={classes.band} />
      )}
      <circle cx={across(axis, score)} cy="50%" r={5} className={classes.point} />
    </svg>
  );
}

/** The error band of a standard score, or the possible range of a raw one. */
function rangeOf({ low, high, rawRange }: ProfileScale, isRaw: boolean): string {
  if (isRaw && rawRange) return reports.range(String(rawRange.min), String(rawRange.max));
  return low === null || high === null ? reports.noBand : reports.range(low.toFixed(1), high.toFixed(1));
}

/** Lists each scale's score. Priorities are many and get a line each, and other scales get their interpretation. */
export function ScoreBars({ profile }: { profile: Profile }): ReactNode {
  const { scales, axis, isRaw, showsPriorities, standingLabels } = profile;
  return (
    <div className={classes.scores} data-brief={showsPriorities || undefined}>
      <div aria-hidden="true" className={classes.barHeads}>
        <span>{reports.scale}</span>
        <span className={classes.figure}>{isRaw ? reports.rawScore : reports.score}</span>
        <span className={classes.figure}>{isRaw ? reports.rawRange : bandName(profile)}</span>
        <svg aria-hidden="true" height={20}>
          {ticksOf(axis).map((tick) => (
            <text key={tick} x={across(axis, tick)} y={15} textAnchor="middle">
              {tick}
            </text>
          ))}
        </svg>
      </div>
      <ul aria-label={reports.scores} className={classes.bars}>
        {scales.map((scale) => (
          <li key={scale.id}>
            <strong>
              {showsPriorities ? scale.name : reports.standing(scale.name, standingLabels[scale.standing])}
            </strong>
            <strong className={classes.figure}>{scale.score.toFixed(1)}</strong>
            <span className={classes.figure}>{rangeOf(scale, isRaw)}</span>
            <ScoreBar {...scale} axis={axis} />
            <span className={classes.description}>
              {(!showsPriorities && scale.interpretation) || scale.description}
              {scale.percentile !== null && reports.percentile(percentileText(scale.percentile))}
            </span>
          </li>
        ))}
      </ul>
    </div>
  );
}
