import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { InstrumentVersion } from '../../../contract/publishing.ts';
import { kinds } from '../../../domain/instruments/kinds.ts';
import type { VersionState } from '../../../domain/instruments/versions.ts';
import { formatDateTime } from '../../../domain/time/tokyo.ts';
import { Facts } from '../../ui/facts.tsx';
import { formatCount } from '../../ui/messages/common.ts';
import { type Column, DataTable } from '../../ui/table/data-table.tsx';
import { Tag, type Tone } from '../../ui/tag.tsx';
import { instruments } from './messages.ts';

const tones: Record<VersionState, Tone> = {
  draft: 'info',
  offered: 'success',
  retired: 'error',
  superseded: 'neutral',
};

export function StateTag({ state }: { state: VersionState }): ReactNode {
  return <Tag tone={tones[state]}>{instruments.states[state]}</Tag>;
}

export function VersionOutline({ version }: { version: InstrumentVersion }): ReactNode {
  const { kind, model, hasPointsKey, provenance } = version;
  return (
    <>
      <Facts
        facts={[
          { label: instruments.state, value: <StateTag state={version.state} /> },
          { label: instruments.kind, value: kinds[kind].label },
          { label: instruments.questionCount, value: version.questionCount },
          { label: instruments.minutes, value: instruments.inMinutes(version.minutes) },
          {
            label: instruments.scoring,
            value: hasPointsKey ? instruments.pointsKey : instruments.ownScoring[model],
          },
          { label: instruments.testCount, value: formatCount(version.testCount) },
          { label: instruments.source, value: instruments.sources[version.source] },
          { label: instruments.createdAt, value: formatDateTime(version.createdAt) },
        ]}
      />
      {provenance && <Text size="sm">{`${instruments.provenance}：${provenance}`}</Text>}
    </>
  );
}

const scaleColumns: Column<InstrumentVersion['scales'][number]>[] = [
  { header: instruments.scaleName, kind: 'name', cell: ({ name }) => name },
  { header: instruments.scaleId, cell: ({ id }) => id },
  { header: instruments.description, kind: 'text', cell: ({ description }) => description },
  { header: instruments.conversion, cell: ({ conversion }) => instruments.conversions[conversion ?? 'none'] },
  {
    header: instruments.texts,
    cell: ({ hasTexts }) => (hasTexts ? instruments.present : instruments.absent),
  },
];

export function ScaleTable({ version }: { version: InstrumentVersion }): ReactNode {
  return (
    <DataTable
      isStacked
      label={instruments.scales}
      columns={scaleColumns}
      rows={version.scales}
      rowKey={({ id }) => id}
    />
  );
}
