import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { urlOf } from '../../../../contract/call.ts';
import { instrumentCalls } from '../../../../contract/instruments.ts';
import { type LedgerEntry, type LedgerFilter, licenceCalls } from '../../../../contract/licences.ts';
import { entryKinds, kindLabels, reasonLabels } from '../../../../domain/licences/entries.ts';
import { formatDateTime } from '../../../../domain/time/tokyo.ts';
import { useCall } from '../../../ui/api/use-call.ts';
import { DownloadButton, TextLink } from '../../../ui/buttons.tsx';
import { Loaded } from '../../../ui/loaded.tsx';
import { common } from '../../../ui/messages/common.ts';
import { EmptyState } from '../../../ui/notice.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { AdminFrame } from '../../../ui/shell/frames.tsx';
import { NotedCell } from '../../../ui/table/cells.tsx';
import type { Column } from '../../../ui/table/data-table.tsx';
import { FilterBar } from '../../../ui/table/filter-bar.tsx';
import { type Filter, useFilters } from '../../../ui/table/filters.ts';
import { PagedTable, usePagedCall } from '../../../ui/table/paged-table.tsx';
import { useTimeSorting } from '../../../ui/table/sorting.ts';
import { ledger, licences } from '../messages.ts';
import { licencePaths } from '../paths.ts';

const kindChoices = [
  { value: '', label: ledger.withoutUses },
  ...entryKinds.map((value) => ({ value, label: kindLabels[value] })),
  { value: 'all', label: ledger.all },
];

function filtersFor(codes: string[]): Filter<keyof LedgerFilter>[] {
  const codeChoices = [{ value: '', label: ledger.all }, ...codes.map((value) => ({ value, label: value }))];
  return [
    { name: 'search', label: ledger.search },
    { name: 'code', label: licences.instrument, choices: codeChoices },
    { name: 'kind', label: ledger.kind, choices: kindChoices },
    { name: 'from', label: ledger.from, kind: 'date' },
    { name: 'to', label: ledger.to, kind: 'date' },
  ];
}

function subjectOf({ customerName, testName }: LedgerEntry): ReactNode {
  return customerName ? <NotedCell note={testName}>{customerName}</NotedCell> : common.blank;
}

const columns: Column<LedgerEntry>[] = [
  { header: ledger.createdAt, sortKey: 'createdAt', cell: (entry) => formatDateTime(entry.createdAt) },
  {
    header: ledger.partner,
    kind: 'name',
    cell: (entry) => <TextLink to={licencePaths.stock(entry.partnerId)}>{entry.partnerName}</TextLink>,
  },
  { header: ledger.subject, kind: 'text', cell: subjectOf },
  { header: licences.instrument, cell: (entry) => entry.code },
  { header: ledger.kind, cell: (entry) => kindLabels[entry.kind] },
  { header: ledger.quantity, kind: 'number', cell: (entry) => entry.quantity },
  { header: ledger.reason, cell: (entry) => reasonLabels[entry.reason] },
  { header: ledger.account, cell: (entry) => entry.accountName ?? common.blank },
];

function LedgerTable({ codes }: { codes: string[] }): ReactNode {
  const filters = filtersFor(codes);
  const values = useFilters(filters);
  // A dropdown's value is always one of its choices.
  const query = values as LedgerFilter;
  const sorting = useTimeSorting();
  const list = usePagedCall(licenceCalls.listLedger, { query: { ...query, order: sorting.order } });

  return (
    <>
      <FilterBar filters={filters} values={values}>
        {Boolean(list.query.data?.total) && (
          <DownloadButton href={urlOf(licenceCalls.downloadLedgerCsv, { query })}>
            {ledger.download}
          </DownloadButton>
        )}
      </FilterBar>
      <PagedTable
        sorting={sorting}
        label={ledger.table}
        list={list}
        columns={columns}
        empty={<EmptyState title={ledger.empty}>{ledger.emptyNext}</EmptyState>}
      />
      <Text size="sm" c="dimmed">
        {ledger.lead}
      </Text>
    </>
  );
}

export function LedgerPage(): ReactNode {
  return (
    <AdminFrame title={ledger.title}>
      <Panel>
        <Loaded query={useCall(instrumentCalls.listInstruments, { query: { includeRetired: 'true' } })}>
          {({ items }) => <LedgerTable codes={items.map(({ code }) => code)} />}
        </Loaded>
      </Panel>
    </AdminFrame>
  );
}
