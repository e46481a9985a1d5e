import type { ReactNode } from 'react';
import { instrumentCalls } from '../../../../contract/instruments.ts';
import { useCall } from '../../../ui/api/use-call.ts';
import { Loaded } from '../../../ui/loaded.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { AdminFrame } from '../../../ui/shell/admin-frame.tsx';
import { LedgerTable } from '../ledger-table.tsx';
import { ledger } from '../messages.ts';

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
