import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { urlOf } from '../../../../contract/call.ts';
import { type Instrument, instrumentCalls } from '../../../../contract/instruments.ts';
import { reportCalls } from '../../../../contract/reports.ts';
import { useCall } from '../../../ui/api/use-call.ts';
import { DownloadButton } from '../../../ui/buttons.tsx';
import { Loaded } from '../../../ui/loaded.tsx';
import { common } from '../../../ui/messages/common.ts';
import { Panel } from '../../../ui/panel.tsx';
import { AdminFrame } from '../../../ui/shell/frames.tsx';
import { type Column, DataTable } from '../../../ui/table/data-table.tsx';
import { logs } from '../messages.ts';

const texts = logs.rawData;

const columns: Column<Instrument>[] = [
  { header: texts.code, sortValue: (row) => row.code, cell: (row) => row.code },
  { header: logs.testName, kind: 'name', sortValue: (row) => row.name, cell: (row) => row.name },
  {
    header: common.actions,
    kind: 'actions',
    cell: ({ code }) => (
      <DownloadButton
        size="sm"
        aria-label={texts.downloadOf(code)}
        href={urlOf(reportCalls.downloadRawData, { params: { code } })}
      >
        {texts.download}
      </DownloadButton>
    ),
  },
];

export function RawDataListPage(): ReactNode {
  const query = useCall(instrumentCalls.listInstruments, { query: { includeRetired: 'true' } });

  return (
    <AdminFrame title={logs.rawData.title}>
      <Panel>
        <Text>{texts.lead}</Text>
        <Loaded query={query}>
          {({ items }) => (
            <DataTable
              isStacked
              label={texts.title}
              columns={columns}
              rows={items}
              rowKey={(row) => row.code}
            />
          )}
        </Loaded>
      </Panel>
    </AdminFrame>
  );
}
