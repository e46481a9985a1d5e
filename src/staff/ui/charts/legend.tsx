import { List } from '@mantine/core';
import type { ReactNode } from 'react';
import classes from './charts.module.css';

/** The markers are a circle, a square, a triangle, a diamond and a cross, so that series differ by more than colour. */
const shapes = [
  'M-5.5 0a5.5 5.5 0 1 0 11 0a5.5 5.5 0 1 0-11 0',
  'M-4.5-4.5h9v9h-9z',
  'M0-6l6 10.5h-12z',
  'M0-6l6 6l-6 6l-6-6z',
  'M-1.5-6h3v4.5h4.5v3h-4.5v4.5h-3v-4.5h-4.5v-3h4.5z',
];

/** A series' marker, centred on the origin. Every second series is hollow, as its bars are in a histogram. */
export function Marker({ series }: { series: number }): ReactNode {
  return <path d={shapes[series]} className={series % 2 === 1 ? classes.hollow : undefined} />;
}

export function Legend({ names }: { names: string[] }): ReactNode {
  return (
    <div aria-hidden="true" className={classes.legend}>
      {names.map((name, series) => (
        <span key={series}>
          <svg aria-hidden="true" width={16} height={16} viewBox="-8 -8 16 16">
            <g className={classes.series} data-series={series}>
              <Marker series={series} />
            </g>
          </svg>
          {name}
        </span>
      ))}
    </div>
  );
}

/** Notes on how to read a chart or a table. A note that does not apply is given as false. */
export function ReadingNotes({ notes }: { notes: (string | false)[] }): ReactNode {
  return (
    <List listStyleType="disc" size="sm" c="dimmed" spacing={4} maw="56rem">
      {notes.map((note) => note && <List.Item key={note}>{note}</List.Item>)}
    </List>
  );
}
