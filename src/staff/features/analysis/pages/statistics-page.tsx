import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { analysisCalls, type InstrumentStatistics } from '../../../../contract/analysis.ts';
import type { InstrumentVersion } from '../../../../contract/publishing.ts';
import { minNormSize } from '../../../../domain/statistics/limits.ts';
import { useCall } from '../../../ui/api/use-call.ts';
import { DotChart } from '../../../ui/charts/dot-chart.tsx';
import { ReadingNotes } from '../../../ui/charts/legend.tsx';
import { Loaded } from '../../../ui/loaded.tsx';
import { figure, signed } from '../../../ui/messages/common.ts';
import { EmptyState, Notice } from '../../../ui/notice.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { type Column, FigureTable, figureColumn } from '../../../ui/table/data-table.tsx';
import { VersionFrame } from '../../instruments/version-frame.tsx';
import { ItemStatistics } from '../item-statistics.tsx';
import { analysis } from '../messages.ts';

const texts = analysis.instrument;
const reliabilityAxis = { min: 0, max: 1, step: 0.25, reference: 0.7 };

function Statistics({
  version,
  size,
  isCapped,
  scales,
}: InstrumentStatistics & { version: InstrumentVersion }): ReactNode {
  if (size === 0) {
    return (
      <Panel>
        <EmptyState title={texts.nobody}>{texts.who}</EmptyState>
      </Panel>
    );
  }

  const hasItems = scales.some(({ items }) => items.length > 0);
  const columns: Column<(typeof scales)[number]>[] = [
    { header: texts.scale, kind: 'name', cell: ({ name }) => name },
    figureColumn(hasItems ? texts.alpha : texts.reliability, (row) =>
      figure(row.alpha ?? row.reliability, 3),
    ),
    figureColumn(analysis.size, ({ n }) => n),
    figureColumn(texts.mean, ({ mean }) => figure(mean, 3)),
    figureColumn(texts.sd, ({ sd }) => figure(sd, 3)),
    figureColumn(texts.sem, ({ sem }) => figure(sem, 3)),
    figureColumn(texts.d, ({ cohenD }) => signed(cohenD, 3)),
  ];
  const bars = scales.map(({ name, reliability }) => ({
    label: name,
    points: [reliability === null ? null : { value: reliability, low: 0 }],
  }));

  return (
    <>
      {size < minNormSize && <Notice tone="warning">{texts.small(minNormSize)}</Notice>}
      {isCapped && <Notice tone="info">{texts.capped}</Notice>}
      <Panel title={texts.scales}>
        <Text>{texts.who}</Text>
        <DotChart label={texts.chart} axis={reliabilityAxis} rows={bars} />
        <FigureTable label={texts.scales} columns={columns} rows={scales} rowKey={({ id }) => id} />
        <ReadingNotes notes={[hasItems ? texts.alphaNote : texts.pairedNote, ...texts.notes]} />
      </Panel>
      {hasItems && <ItemStatistics version={version} scales={scales} />}
    </>
  );
}

function VersionStatistics({ version }: { version: InstrumentVersion }): ReactNode {
  const query = useCall(analysisCalls.getInstrumentStatistics, { params: { id: version.id } });
  return <Loaded query={query}>{(statistics) => <Statistics version={version} {...statistics} />}</Loaded>;
}

export function StatisticsPage(): ReactNode {
  return (
    <VersionFrame title={analysis.instrument.title}>
      {(version) => <VersionStatistics version={version} />}
    </VersionFrame>
  );
}
