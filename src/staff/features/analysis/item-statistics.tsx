import { NativeSelect } from '@mantine/core';
import type { ReactNode } from 'react';
import type { InstrumentStatistics } from '../../../contract/analysis.ts';
import type { InstrumentVersion } from '../../../contract/publishing.ts';
import { at } from '../../../domain/arrays.ts';
import { useAddressValue } from '../../ui/address.ts';
import { DotChart } from '../../ui/charts/dot-chart.tsx';
import { ReadingNotes } from '../../ui/charts/legend.tsx';
import { figure } from '../../ui/messages/common.ts';
import { Panel } from '../../ui/panel.tsx';
import type { Column } from '../../ui/table/data-table.tsx';
import { FigureTable, figureColumn } from '../../ui/table/data-table.tsx';
import { Tag } from '../../ui/tag.tsx';
import { analysis } from './messages.ts';

const texts = analysis.instrument;

type Scale = InstrumentStatistics['scales'][number];
type Item = Scale['items'][number];

const leastItemTotal = 0.2;
const correlationAxis = { min: -1, max: 1, step: 0.5, reference: leastItemTotal };

/** An item without a correlation is weak too, because everyone gave it the same answer. */
const isWeak = ({ correctedItemTotal }: Item): boolean => (correctedItemTotal ?? 0) < leastItemTotal;

export function ItemStatistics({
  version,
  scales,
}: {
  version: InstrumentVersion;
  scales: Scale[];
}): ReactNode {
  const [wanted, choose] = useAddressValue('scale');
  const { id, items } = scales.find((scale) => scale.id === wanted) ?? at(scales, 0);
  const isShareRight = version.model === 'points' && !version.hasPointsKey;

  const columns: Column<Item>[] = [
    { header: texts.item, kind: 'name', cell: ({ item }) => item },
    { header: texts.wording, kind: 'text', cell: ({ text }) => text },
    figureColumn(isShareRight ? texts.shareRight : texts.mean, ({ mean }) => figure(mean, 3)),
    figureColumn(texts.sd, ({ sd }) => figure(sd, 3)),
    figureColumn(texts.itemTotal, ({ correctedItemTotal }) => figure(correctedItemTotal, 3)),
    figureColumn(texts.alphaIfDropped, ({ alphaIfDropped }) => figure(alphaIfDropped, 3)),
    {
      header: texts.remark,
      cell: (item) => isWeak(item) && <Tag tone="warning">{texts.review}</Tag>,
      isHidden: items.length < 2 || !items.some(isWeak),
    },
  ];
  const bars = items.map(({ item, correctedItemTotal: value }) => ({
    label: item,
    points: [value === null ? null : { value, low: 0 }],
  }));

  return (
    <Panel title={texts.items}>
      <NativeSelect
        label={texts.scale}
        maw="18rem"
        data={scales.map((scale) => ({ value: scale.id, label: scale.name }))}
        value={id}
        onChange={(event) => choose(event.currentTarget.value)}
      />
      <DotChart label={texts.itemsChart} axis={correlationAxis} rows={bars} />
      <FigureTable label={texts.items} columns={columns} rows={items} rowKey={({ item }) => item} />
      <ReadingNotes notes={[...texts.itemNotes, version.formCount > 1 && texts.variantsNote]} />
    </Panel>
  );
}
