import { Checkbox } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { GroupTrend } from '../../../contract/analysis.ts';
import { between, common, figure, signed } from '../../ui/messages/common.ts';
import type { Column } from '../../ui/table/data-table.tsx';
import { FigureTable, figureColumn } from '../../ui/table/data-table.tsx';
import { analysis } from './messages.ts';

const texts = analysis.trend;

type Measure = GroupTrend['measures'][number];

const nameColumn: Column<Measure> = { header: analysis.scale, kind: 'name', cell: ({ label }) => label };

export function MeansTable({
  label,
  trend,
  digits,
}: {
  label: string;
  trend: GroupTrend;
  digits: number;
}): ReactNode {
  const statistic = (name: 'mean' | 'sd' | 'median', group: number): Column<Measure> =>
    figureColumn(group === 0 ? texts[name] : texts.ofOther(texts[name]), ({ distributions }) =>
      figure(distributions[group]?.[name], digits),
    );
  const comparison: Column<Measure>[] = [
    statistic('mean', 1),
    statistic('sd', 1),
    figureColumn(texts.difference, ({ difference }) => signed(difference?.value, digits)),
    figureColumn(texts.interval, ({ difference }) =>
      difference ? between(signed(difference.low, digits), signed(difference.high, digits)) : common.blank,
    ),
    figureColumn(texts.d, ({ difference }) => signed(difference?.d, 2)),
  ];
  const rest = trend.groups.length > 1 ? comparison : [statistic('median', 0)];

  return (
    <FigureTable
      label={label}
      columns={[nameColumn, statistic('mean', 0), statistic('sd', 0), ...rest]}
      rows={trend.measures}
      rowKey={({ key }) => key}
    />
  );
}

/** The histograms' counts, as a table for each group. */
export function CountTables({ trend, isTotal }: { trend: GroupTrend; isTotal?: boolean }): ReactNode {
  const { groups, binStarts, measures } = trend;
  const named = (text: string): string => (isTotal ? texts.ofTotal(text) : text);
  const [isShown, setShown] = useState(false);
  const binColumns = (group: number): Column<Measure>[] =>
    binStarts.map((start, bin) =>
      figureColumn(
        texts.bin(bin === 0 ? undefined : start, binStarts[bin + 1]),
        ({ distributions }) => distributions[group]?.counts[bin],
      ),
    );
  const labels = [texts.counts, texts.countsOfOther].slice(0, groups.length).map(named);

  return (
    <>
      <Checkbox label={named(texts.showCounts)} checked={isShown} onChange={() => setShown(!isShown)} />
      {isShown &&
        labels.map((label, group) => (
          <FigureTable
            key={label}
            label={label}
            columns={[{ ...nameColumn, header: groups[group]?.testName ?? '' }, ...binColumns(group)]}
            rows={measures}
            rowKey={({ key }) => key}
          />
        ))}
    </>
  );
}
