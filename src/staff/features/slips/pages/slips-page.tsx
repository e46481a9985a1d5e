import type { ReactNode } from 'react';
import { slipCalls } from '../../../../contract/slips.ts';
import { usePathParam } from '../../../ui/address.ts';
import { useCall } from '../../../ui/api/use-call.ts';
import { Loaded } from '../../../ui/loaded.tsx';
import { common } from '../../../ui/messages/common.ts';
import { Notice } from '../../../ui/notice.tsx';
import { TestFrame } from '../../tests/test-frame.tsx';
import { slips as text } from '../messages.ts';
import { SlipPrinter } from '../slip-printer.tsx';

export function SlipsPage(): ReactNode {
  const query = useCall(slipCalls.getSlips, {
    params: { id: usePathParam('testId') },
    query: { dryRun: 'true' },
  });

  return (
    <TestFrame title={text.title}>
      {(test, customer) =>
        test.isClosedOut ? (
          <Notice tone="info">{text.closedOut}</Notice>
        ) : (
          <Loaded query={query}>
            {(slips) => (
              <>
                {test.state === 'closed' && <Notice tone="warning">{text.ended}</Notice>}
                <SlipPrinter
                  key={test.id}
                  testId={test.id}
                  slips={slips}
                  companyName={customer.name}
                  testName={test.name}
                  period={common.period(test)}
                />
              </>
            )}
          </Loaded>
        )
      }
    </TestFrame>
  );
}
