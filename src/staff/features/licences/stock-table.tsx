import { Button, Group, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { licenceCalls } from '../../../contract/licences.ts';
import { useCan } from '../../ui/api/session.ts';
import { useCall } from '../../ui/api/use-call.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { common } from '../../ui/messages/common.ts';
import { EmptyState } from '../../ui/notice.tsx';
import { stockColumns } from '../../ui/table/cells.tsx';
import { DataTable } from '../../ui/table/data-table.tsx';
import { licences } from './messages.ts';
import { PurchaseDialog } from './purchase-dialog.tsx';

export function StockTable({ partnerId }: { partnerId: string }): ReactNode {
  const can = useCan();
  const [isChanging, setChanging] = useState(false);
  const query = useCall(licenceCalls.getStock, { params: { id: partnerId } });

  return (
    <Loaded query={query}>
      {(stock) => (
        <>
          <Group justify="space-between">
            <Text size="sm" c="dimmed" flex="1 1 20rem">
              {licences.legend}
            </Text>
            {can('partners.manage') && <Button onClick={() => setChanging(true)}>{licences.change}</Button>}
          </Group>
          {stock.items.length === 0 ? (
            <EmptyState title={licences.empty}>{licences.emptyNext}</EmptyState>
          ) : (
            <DataTable
              isStacked
              label={licences.table}
              rows={stock.items}
              rowKey={({ code }) => code}
              columns={[
                {
                  header: licences.instrument,
                  kind: 'name',
                  sortValue: ({ name }) => name,
                  cell: common.instrument,
                },
                ...stockColumns,
              ]}
            />
          )}
          {isChanging && (
            <PurchaseDialog partnerId={partnerId} stock={stock} onClose={() => setChanging(false)} />
          )}
        </>
      )}
    </Loaded>
  );
}
