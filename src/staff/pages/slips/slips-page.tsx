import type { ReactNode } from 'react';
import { slipCalls } from '../../../contract/slips.ts';
import { SlipPrinter } from '../../features/slips/slip-printer.tsx';
import { common } from '../../messages/common.ts';
import { slips as text } from '../../messages/slips.ts';
import { usePathParam } from '../../ui/address.ts';
import { useCall } from '../../ui/api/use-call.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { TestFrame } from '../frames/test-frame.tsx';

export default function SlipsPage(): ReactNode {
  const query = useCall(slipCalls.getSlips, {
    params: { id: usePathParam('testId') },
    query: { dryRun: 'true' },
  });

  return (
    <TestFrame title={text.title}>
      {(test, customer) => (
        <Loaded query={query}>
          {(slips) => (
            <SlipPrinter
              key={test.id}
              testId={test.id}
              slips={slips}
              companyName={customer.name}
              testName={test.name}
              period={common.period(test)}
            />
          )}
        </Loaded>
      )}
    </TestFrame>
  );
}
