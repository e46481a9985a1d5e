import { Group, NativeSelect, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { type ListedNorm, type NormOverview, normCalls } from '../../../../contract/norms.ts';
import { fullNormSize } from '../../../../domain/scoring/norm.ts';
import { formatDate } from '../../../../domain/time/tokyo.ts';
import { useAddressValue } from '../../../ui/address.ts';
import { useCall } from '../../../ui/api/use-call.ts';
import { TextLink } from '../../../ui/buttons.tsx';
import { Facts } from '../../../ui/facts.tsx';
import { Loaded } from '../../../ui/loaded.tsx';
import { EmptyState, Notice } from '../../../ui/notice.tsx';
import { PageTabs } from '../../../ui/page-tabs.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { CustomerFrame } from '../../../ui/shell/frames.tsx';
import { type Column, DataTable } from '../../../ui/table/data-table.tsx';
import { Tag } from '../../../ui/tag.tsx';
import { VersionFrame } from '../../instruments/version-frame.tsx';
import { TableForm, TestsForm } from '../build-forms.tsx';
import { norms } from '../messages.ts';
import { customerScope, type NormScope, publisherScope } from '../norm-scope.ts';

function States({ isAdopted, size, isOld }: ListedNorm & { isOld: boolean }): ReactNode {
  return (
    <Group gap={4} wrap="nowrap">
      {isAdopted && (isOld ? <Tag>{norms.adoptedForOld}</Tag> : <Tag tone="success">{norms.adopted}</Tag>)}
      {!isAdopted && <Tag>{norms.notAdopted}</Tag>}
      {size < fullNormSize && <Tag tone="warning">{norms.small}</Tag>}
    </Group>
  );
}

function Overview({ scope, overview }: { scope: NormScope; overview: NormOverview }): ReactNode {
  const columns: Column<ListedNorm>[] = [
    {
      header: norms.name,
      kind: 'name',
      sortValue: ({ name }) => name,
      cell: ({ id, name }) => <TextLink to={scope.normPath(id)}>{name}</TextLink>,
    },
    { header: norms.state, cell: (norm) => <States {...norm} isOld={overview.newerVersion !== null} /> },
    { header: norms.edition, cell: ({ version }) => norms.editionOf(version) },
    { header: norms.size, kind: 'number', sortValue: ({ size }) => size, cell: ({ size }) => size },
    { header: norms.source, cell: ({ source }) => norms.sources[source] },
    {
      header: norms.createdOn,
      sortValue: ({ createdOn }) => createdOn,
      cell: ({ createdOn }) => formatDate(createdOn),
    },
  ];

  return (
    <>
      <Panel>
        <Text maw="56rem">
          {norms.about}
          {scope.isPublisher ? norms.aboutPublisher : norms.aboutOwn}
        </Text>
        {overview.newerVersion && <Notice tone="info">{norms.superseded(overview.newerVersion)}</Notice>}
        <Facts facts={[{ label: norms.current, value: overview.currentLabel }]} />
        {overview.norms.length > 0 ? (
          <DataTable
            isStacked
            label={norms.title}
            columns={columns}
            rows={overview.norms}
            rowKey={({ id }) => id}
          />
        ) : (
          <EmptyState title={norms.none}>{norms.noneHint}</EmptyState>
        )}
      </Panel>
      <Panel title={norms.buildTitle}>
        <Text maw="56rem">{norms.buildAbout}</Text>
        <PageTabs
          tabs={[
            {
              id: 'tests',
              label: norms.fromTests,
              content: <TestsForm scope={scope} tests={overview.tests} />,
            },
            {
              id: 'table',
              label: norms.fromTable,
              content: <TableForm scope={scope} itemIds={overview.itemIds} />,
              isHidden: !overview.takesTable,
            },
          ]}
        />
      </Panel>
    </>
  );
}

function NormList({ scope }: { scope: NormScope }): ReactNode {
  const query = useCall(scope.calls.list, { params: scope.params });
  return <Loaded query={query}>{(overview) => <Overview scope={scope} overview={overview} />}</Loaded>;
}

function OwnNorms({ customerId }: { customerId: string }): ReactNode {
  const query = useCall(normCalls.listNormableVersions, { params: { id: customerId } });
  const [wanted, choose] = useAddressValue('version');

  return (
    <Loaded query={query}>
      {({ items }) => {
        const version = items.find(({ id }) => id === wanted) ?? items[0];
        return (
          <>
            <NativeSelect
              label={norms.version}
              maw="30rem"
              data={items.map((each) => ({ value: each.id, label: norms.versionName(each) }))}
              value={version?.id}
              onChange={(event) => choose(event.currentTarget.value)}
            />
            {version && <NormList key={version.id} scope={customerScope(customerId, version.id)} />}
          </>
        );
      }}
    </Loaded>
  );
}

export function OwnNormsPage(): ReactNode {
  return <CustomerFrame title={norms.title}>{({ id }) => <OwnNorms customerId={id} />}</CustomerFrame>;
}

export function PublisherNormsPage(): ReactNode {
  return (
    <VersionFrame title={norms.title}>{({ id }) => <NormList scope={publisherScope(id)} />}</VersionFrame>
  );
}
