import { Fragment, type ReactNode } from 'react';
import { type ScoreAxis, shareOfAxis, ticksOf } from '../../../domain/scoring/score-axis.ts';
import classes from './charts.module.css';
import { Marker } from './legend.tsx';

interface Point {
  value: number;
  /** `low` and `high` are the ends of a line that is drawn through the point. */
  low?: number | null;
  high?: number | null;
}

interface Props {
  /** Describes the chart to screen readers. The figures belong in a table beside it. */
  label: string;
  axis: ScoreAxis;
  tickText?: (tick: number) => string;
  /** A row has a point, or null, for each series. */
  rows: { label: string; points: (Point | null)[] }[];
}

const laneHeight = 15;
const rowPadding = 9;

const across = (axis: ScoreAxis, value: number): string => `${shareOfAxis(axis, value) * 100}%`;

function Row({ axis, points }: { axis: ScoreAxis; points: (Point | null)[] }): ReactNode {
  const upright = (value: number, className?: string): ReactNode => (
    <line key={value} x1={across(axis, value)} x2={across(axis, value)} y2="100%" className={className} />
  );

  function draw(point: Point | null, series: number): ReactNode {
    if (!point) return null;
    const y = rowPadding + laneHeight * (series + 0.5);
    const [x1, x2] = [point.low, point.high].map((end) => across(axis, end ?? point.value));
    return (
      <g key={series} className={classes.series} data-series={series}>
        <line x1={x1} x2={x2} y1={y} y2={y} className={classes.span} />
        <svg aria-hidden="true" x={across(axis, point.value)} y={y}>
          <Marker series={series} />
        </svg>
      </g>
    );
  }

  return (
    <svg aria-hidden="true" height={2 * rowPadding + laneHeight * points.length}>
      <line x2="100%" className={classes.grid} />
      {ticksOf(axis).map((tick) => upright(tick, classes.grid))}
      {axis.reference !== null && upright(axis.reference, classes.reference)}
      {points.map(draw)}
    </svg>
  );
}

/** A chart of points on one shared axis, with a row for each thing measured. */
export function DotChart({ label, axis, tickText = String, rows }: Props): ReactNode {
  return (
    <div role="img" aria-label={label} className={classes.dots}>
      <span />
      <svg aria-hidden="true" height={22} className={classes.ticks}>
        {ticksOf(axis).map((tick) => (
          <text key={tick} x={across(axis, tick)} y={14} textAnchor="middle">
            {tickText(tick)}
          </text>
        ))}
      </svg>
      {rows.map((row, index) => (
        <Fragment key={index}>
          <span>{row.label}</span>
          <Row axis={axis} points={row.points} />
        </Fragment>
      ))}
    </div>
  );
}
