import type { ReactNode } from 'react';
import type { CutoffPreview } from '../../../contract/decisions.ts';
import { sum, tolerance } from '../../../domain/arrays.ts';
import { type ScoreAxis, shareOfAxis, ticksOf } from '../../../domain/scoring/score-axis.ts';
import { isAtOrAbove } from '../../../domain/statistics/pass-rates.ts';
import classes from './cutoff.module.css';
import { cutoff as texts } from './messages.ts';

const top = 26;
const height = 150;
const bottom = top + height;

interface Props extends Pick<CutoffPreview, 'axis' | 'distribution'> {
  /** Whether the scores are whole numbers, each of which gets its own bar. */
  isCount: boolean;
  line: number;
  margin: number | undefined;
  onMove: (line: number) => void;
}

function binWidthOf({ min, max }: ScoreAxis, isCount: boolean): number {
  if (isCount) return 1;
  return max - min > 12 ? Math.ceil((max - min) / 60) : 0.2;
}

/** The scores' distribution, with the line, its error band, and a slider under it that moves the line. */
export function CutoffChart({ axis, distribution, isCount, line, margin, onMove }: Props): ReactNode {
  const binWidth = binWidthOf(axis, isCount);
  // A bar starts at its score, so the highest score needs room beyond the axis.
  const drawn = { ...axis, max: axis.max + binWidth };
  const x = (value: number): string => `${100 * shareOfAxis(drawn, value)}%`;
  const width = (from: number, to: number): string =>
    `${100 * (shareOfAxis(drawn, to) - shareOfAxis(drawn, from))}%`;

  const binOf = (score: number): number => Math.floor((score - axis.min) / binWidth + tolerance);
  const bins = [...new Set(distribution.map(({ score }) => binOf(score)))].map((bin) => {
    const scores = distribution.filter(({ score }) => binOf(score) === bin);
    const above = scores.filter(({ score }) => isAtOrAbove(score, line));
    return {
      start: axis.min + bin * binWidth,
      total: sum(scores.map(({ count }) => count)),
      above: sum(above.map(({ count }) => count)),
    };
  });
  const tallest = Math.max(...bins.map(({ total }) => total));

  function bar(start: number, count: number, className: string | undefined): ReactNode {
    const barHeight = (height * count) / tallest;
    const across = { x: x(start + binWidth * 0.08), width: width(start, start + binWidth * 0.84) };
    return <rect className={className} {...across} y={bottom - barHeight} height={barHeight} />;
  }

  // A whole score is a whole bar, so the band covers the bars of the scores within it.
  const near = margin === undefined ? undefined : { from: line - margin, to: line + margin };
  const band = near && isCount ? { from: Math.ceil(near.from), to: Math.floor(near.to) + 1 } : near;
  const lineAt = x(isCount ? Math.ceil(line) : line);

  return (
    <div className={classes.chart}>
      <svg role="img" aria-label={texts.chart} height={bottom + 24}>
        {band && (
          <rect
            className={classes.band}
            x={x(band.from)}
            width={width(band.from, band.to)}
            y={top - 6}
            height={height + 6}
          />
        )}
        <line className={classes.grid} x1={0} x2="100%" y1={top} y2={top} />
        <text x={0} y={top + 15}>
          {texts.chartTop(tallest)}
        </text>
        {bins.map(({ start, total, above }) => (
          <g key={start}>
            {bar(start, total, classes.below)}
            {bar(start, above, classes.above)}
          </g>
        ))}
        <line className={classes.grid} x1={0} x2="100%" y1={bottom} y2={bottom} />
        <line className={classes.line} x1={lineAt} x2={lineAt} y1={top - 8} y2={bottom + 4} />
        <text className={classes.lineLabel} x={lineAt} y={top - 12} textAnchor="middle">
          {line}
        </text>
        {ticksOf(axis).map((tick) => (
          <text key={tick} x={x(isCount ? tick + 0.5 : tick)} y={bottom + 19} textAnchor="middle">
            {tick}
          </text>
        ))}
      </svg>
      <input
        type="range"
        aria-label={texts.slider}
        style={{ width: `calc(${x(axis.max)} + var(--thumb))` }}
        min={axis.min}
        max={axis.max}
        step={isCount ? 1 : binWidth / 2}
        value={line}
        onChange={(event) => onMove(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}
