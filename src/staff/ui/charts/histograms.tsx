import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { sum } from '../../../domain/arrays.ts';
import { type ScoreAxis, shareOfAxis, ticksOf } from '../../../domain/scoring/score-axis.ts';
import classes from './charts.module.css';

interface Props {
  /** Describes the charts to screen readers. The counts belong in a table beside them. */
  label: string;
  axis: ScoreAxis;
  binStarts: number[];
  /** Each chart has one or two series, with a count for each bin. */
  charts: { key: string; title: string; series: number[][] }[];
}

const plot = { left: 42, top: 10, width: 196, height: 90 };
const bottom = plot.top + plot.height;

const percentagesOf = (counts: number[]): number[] => counts.map((count) => (100 * count) / sum(counts));

function Histogram(
  props: Pick<Props, 'axis' | 'binStarts'> & { series: number[][]; top: number },
): ReactNode {
  const { axis, binStarts, series, top } = props;
  const x = (value: number): number => plot.left + shareOfAxis(axis, value) * plot.width;
  const y = (percentage: number): number => bottom - (percentage / top) * plot.height;

  function bars(counts: number[], place: number): ReactNode {
    const percentages = percentagesOf(counts);
    return (
      <g key={place} className={classes.series} data-series={place}>
        {binStarts.map((start, bin) => {
          const lane = (x(binStarts[bin + 1] ?? axis.max) - x(start) - 1) / series.length;
          const barTop = y(percentages[bin] ?? 0);
          const box = {
            x: x(start) + place * lane + 1.5,
            y: barTop,
            width: lane - 2,
            height: bottom - barTop,
          };
          return <rect key={start} {...box} className={place === 1 ? classes.hollow : undefined} />;
        })}
      </g>
    );
  }

  return (
    <svg aria-hidden="true" viewBox="0 0 250 122" className={classes.ticks}>
      {[0, top / 2, top].map((level) => (
        <g key={level}>
          <line x1={plot.left} x2={x(axis.max)} y1={y(level)} y2={y(level)} className={classes.grid} />
          <text x={plot.left - 6} y={y(level) + 4} textAnchor="end">
            {level}%
          </text>
        </g>
      ))}
      {series.map(bars)}
      {ticksOf(axis).map((tick) => (
        <text key={tick} x={x(tick)} y={bottom + 17} textAnchor="middle">
          {tick}
        </text>
      ))}
    </svg>
  );
}

/** Small histograms on the same two axes. They draw percentages, so that groups of different sizes can be compared. */
export function Histograms({ label, charts, ...axes }: Props): ReactNode {
  const tallest = Math.max(...charts.flatMap(({ series }) => series.flatMap(percentagesOf)));
  return (
    <div role="img" aria-label={label} className={classes.histograms}>
      {charts.map(({ key, title, series }) => (
        <div key={key}>
          <Text size="sm" fw={600}>
            {title}
          </Text>
          <Histogram {...axes} series={series} top={Math.ceil(tallest / 10) * 10} />
        </div>
      ))}
    </div>
  );
}
