import { Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { homeCalls, type MonthFigures } from '../../../contract/home.ts';
import { sum } from '../../../domain/arrays.ts';
import { formatMonth } from '../../../domain/invoices/months.ts';
import { useUser } from '../../ui/api/session.ts';
import { useCall } from '../../ui/api/use-call.ts';
import { TextLink } from '../../ui/buttons.tsx';
import { BarChart } from '../../ui/charts/bar-chart.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { EmptyState } from '../../ui/notice.tsx';
import { Panel } from '../../ui/panel.tsx';
import { type Column, FigureTable } from '../../ui/table/data-table.tsx';
import classes from './figures.module.css';
import { figures } from './messages.ts';
import { barsOf, type Series, seriesFor } from './series.ts';

function Chart({ series, months }: { series: Series; months: MonthFigures[] }): ReactNode {
  const { name, note, format } = series;
  const bars = barsOf(series, months);
  const values = bars.map(({ value }) => value);
  const facts: [string, number | undefined][] = [
    [figures.total(months.length), sum(values)],
    [figures.lastMonth, values.at(-2)],
    [figures.thisMonth, values.at(-1)],
  ];

  return (
    <section aria-label={name} className={classes.chart}>
      <Title order={3}>{name}</Title>
      <dl>
        {facts.map(([label, value = 0]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{format(value)}</dd>
          </div>
        ))}
      </dl>
      <BarChart label={figures.chart(name)} bars={bars} />
      <p className={classes.note}>{note}</p>
    </section>
  );
}

function columnOf({ key, name, format, source }: Series): Column<MonthFigures> {
  return {
    header: name,
    kind: 'number',
    cell: ({ month, [key]: value }) => {
      const to = source(month);
      return value && to ? <TextLink to={to}>{format(value)}</TextLink> : format(value ?? 0);
    },
  };
}

/** The home page's charts, with their numbers in a table that links to the screens behind them. */
export function MonthlyFigures(): ReactNode {
  const allSeries = seriesFor(useUser());
  const query = useCall(homeCalls.getMonthlyFigures, {});

  return (
    <Panel title={figures.title}>
      <Loaded query={query}>
        {({ months }) =>
          months.every((month) => allSeries.every(({ key }) => !month[key])) ? (
            <EmptyState title={figures.none}>{figures.noneNext}</EmptyState>
          ) : (
            <>
              <div className={classes.charts}>
                {allSeries.map((series) => (
                  <Chart key={series.key} series={series} months={months} />
                ))}
              </div>
              <details className={classes.table}>
                <summary>{figures.showTable}</summary>
                <FigureTable
                  label={figures.table}
                  rows={[...months].reverse()}
                  rowKey={({ month }) => month}
                  columns={[
                    { header: figures.month, kind: 'name', cell: ({ month }) => formatMonth(month) },
                    ...allSeries.map(columnOf),
                  ]}
                />
              </details>
            </>
          )
        }
      </Loaded>
    </Panel>
  );
}
