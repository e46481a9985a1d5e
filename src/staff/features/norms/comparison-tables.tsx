import { NativeSelect } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { NormComparison } from '../../../contract/norms.ts';
import { at } from '../../../domain/arrays.ts';
import { common, figure, signed } from '../../ui/messages/common.ts';
import type { Column } from '../../ui/table/data-table.tsx';
import { FigureTable, figureColumn } from '../../ui/table/data-table.tsx';
import { norms } from './messages.ts';

type Scale = NormComparison['scales'][number];

const bandText = (band: number | null): string => (band === null ? common.blank : `±${figure(band, 1)}`);

const scaleColumns: Column<Scale>[] = [
  { header: norms.scale, kind: 'name', cell: ({ name }) => name },
  figureColumn(norms.shift, ({ current }) => signed(current && 50 - current.middle, 1)),
  figureColumn(norms.mean, ({ mean }) => figure(mean, 3)),
  figureColumn(norms.sd, ({ sd }) => figure(sd, 3)),
  figureColumn(norms.reliability, ({ reliability }) => figure(reliability, 2)),
  figureColumn(norms.band, ({ band }) => bandText(band)),
  figureColumn(norms.comparedBand, ({ currentBand }) => bandText(currentBand)),
];

const conversionColumns: Column<Scale['table'][number]>[] = [
  { header: norms.raw, kind: 'name', cell: ({ raw }) => figure(raw, 3) },
  figureColumn(norms.score, ({ score }) => figure(score, 1)),
  figureColumn(norms.comparedScore, ({ currentScore }) => figure(currentScore, 1)),
  figureColumn(norms.percentile, ({ percentile }) => figure(percentile, 1)),
  figureColumn(norms.normalPercentile, ({ normalPercentile }) => figure(normalPercentile, 1)),
  figureColumn(norms.size, ({ count }) => count),
];

export function ScaleTable({ scales }: { scales: Scale[] }): ReactNode {
  return (
    <FigureTable label={norms.shiftTitle} columns={scaleColumns} rows={scales} rowKey={({ id }) => id} />
  );
}

export function ConversionTable({ scales }: { scales: Scale[] }): ReactNode {
  const [index, setIndex] = useState(0);
  return (
    <>
      <NativeSelect
        label={norms.scale}
        maw="18rem"
        data={scales.map(({ name }, place) => ({ value: String(place), label: name }))}
        value={index}
        onChange={(event) => setIndex(Number(event.currentTarget.value))}
      />
      <FigureTable
        label={norms.tableTitle}
        columns={conversionColumns}
        rows={at(scales, index).table}
        rowKey={({ raw }) => String(raw)}
      />
    </>
  );
}
