import type { ReactNode } from 'react';
import { type ListedVersion, publishingCalls } from '../../../../contract/publishing.ts';
import { kinds } from '../../../../domain/instruments/kinds.ts';
import { formatDateTime } from '../../../../domain/time/tokyo.ts';
import { useCall } from '../../../ui/api/use-call.ts';
import { LinkButton, TextLink } from '../../../ui/buttons.tsx';
import { Loaded } from '../../../ui/loaded.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { AdminFrame } from '../../../ui/shell/frames.tsx';
import { type Column, DataTable } from '../../../ui/table/data-table.tsx';
import { SampleTag } from '../../../ui/tag.tsx';
import { instruments } from '../messages.ts';
import { instrumentPaths } from '../paths.ts';
import { StateTag } from '../version-outline.tsx';

const columns: Column<ListedVersion>[] = [
  {
    header: instruments.name,
    kind: 'name',
    sortValue: ({ name }) => name,
    cell: ({ id, name, isSample }) => (
      <>
        <TextLink to={instrumentPaths.version(id)}>{name}</TextLink> {isSample && <SampleTag />}
      </>
    ),
  },
  { header: instruments.code, sortValue: ({ code }) => code, cell: ({ code }) => code },
  { header: instruments.version, cell: ({ version }) => instruments.edition(version) },
  {
    header: instruments.state,
    sortValue: ({ state }) => state,
    cell: ({ state }) => <StateTag state={state} />,
  },
  { header: instruments.kind, sortValue: ({ kind }) => kind, cell: ({ kind }) => kinds[kind].label },
  {
    header: instruments.questionCount,
    kind: 'number',
    sortValue: ({ questionCount }) => questionCount,
    cell: ({ questionCount }) => questionCount,
  },
  {
    header: instruments.testCount,
    kind: 'number',
    sortValue: ({ testCount }) => testCount,
    cell: ({ testCount }) => testCount,
  },
  {
    header: instruments.source,
    sortValue: ({ source }) => source,
    cell: ({ source }) => instruments.sources[source],
  },
  {
    header: instruments.createdAt,
    sortValue: ({ createdAt }) => createdAt,
    cell: ({ createdAt }) => formatDateTime(createdAt),
  },
];

export function InstrumentListPage(): ReactNode {
  return (
    <AdminFrame
      title={instruments.title}
      actions={
        <LinkButton variant="filled" to={instrumentPaths.upload}>
          {instruments.add}
        </LinkButton>
      }
    >
      <Panel>
        <Loaded query={useCall(publishingCalls.listInstrumentVersions, {})}>
          {({ items }) => (
            <DataTable
              isStacked
              label={instruments.title}
              columns={columns}
              rows={items}
              rowKey={({ id }) => id}
            />
          )}
        </Loaded>
      </Panel>
    </AdminFrame>
  );
}
