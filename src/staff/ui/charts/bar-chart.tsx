import type { ReactNode } from 'react';
import classes from './charts.module.css';

export interface Bar {
  /** A few characters under the bar. */
  label: string;
  value: number;
  /** The bar in words, shown on pointing at it. */
  title: string;
}

const compact = new Intl.NumberFormat('ja-JP', {
  notation: 'compact',
  maximumSignificantDigits: 3,
  useGrouping: true,
});

/** The smallest of 1, 2 or 5 times a power of ten that divides the span into at most three steps. */
function stepFor(span: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, span / 3)));
  return power * ([1, 2, 5].find((factor) => power * factor * 3 >= span) ?? 10);
}

interface BarsProps {
  bars: Bar[];
  /** The place of a value, from the top. */
  y: (value: number) => number;
}

/** The last bar is hollow, because its period has not ended. */
function Bars({ bars, y }: BarsProps): ReactNode {
  const lane = 100 / bars.length;
  return bars.map(({ title, value }, index) => (
    <rect
      key={title}
      x={`${(index + 0.18) * lane}%`}
      width={`${0.64 * lane}%`}
      y={y(Math.max(0, value))}
      height={Math.abs(y(value) - y(0))}
      className={index === bars.length - 1 ? classes.hollow : undefined}
    >
      <title>{title}</title>
    </rect>
  ));
}

const plot = { top: 14, height: 104 };

/** Bars over time, on an axis that includes zero. The numbers belong in a table beside it. */
export function BarChart({ label, bars }: { label: string; bars: Bar[] }): ReactNode {
  const values = bars.map(({ value }) => value);
  const step = stepFor(Math.max(0, ...values) - Math.min(0, ...values));
  const low = Math.floor(Math.min(0, ...values) / step);
  const high = Math.max(low + 1, Math.ceil(Math.max(0, ...values) / step));
  const levels = Array.from({ length: high - low + 1 }, (_, index) => (low + index) * step);
  const y = (value: number): number => plot.top + ((high - value / step) / (high - low)) * plot.height;

  return (
    <div className={classes.bars}>
      <svg role="img" aria-label={label} height={plot.top + plot.height + 22}>
        {levels.map((level) => (
          <g key={level}>
            <line
              x2="100%"
              y1={y(level)}
              y2={y(level)}
              className={level === 0 ? classes.reference : classes.grid}
            />
            <text x={-6} y={y(level) + 4} textAnchor="end">
              {compact.format(level)}
            </text>
          </g>
        ))}
        <g className={classes.series}>
          <Bars bars={bars} y={y} />
        </g>
        {bars.map(({ label, title }, index) => {
          // Every other bar is labelled, counted from the last, so that the labels fit a narrow chart.
          if ((bars.length - index) % 2 === 0) return null;
          return (
            <text
              key={title}
              x={`${((index + 0.5) * 100) / bars.length}%`}
              y={plot.top + plot.height + 18}
              textAnchor="middle"
            >
              {label}
            </text>
          );
        })}
      </svg>
    </div>
  );
}

const sparkHeight = 24;

/** The same bars at the size of a word, as decoration beside a figure. */
export function SparkBars({ bars }: { bars: Bar[] }): ReactNode {
  const values = bars.map(({ value }) => value);
  const high = Math.max(1, ...values);
  const y = (value: number): number => ((high - value) / (high - Math.min(0, ...values))) * sparkHeight;

  return (
    <svg aria-hidden="true" width={72} height={sparkHeight} className={`${classes.series} ${classes.spark}`}>
      <line x2="100%" y1={y(0)} y2={y(0)} className={classes.reference} />
      <Bars bars={bars} y={y} />
    </svg>
  );
}
