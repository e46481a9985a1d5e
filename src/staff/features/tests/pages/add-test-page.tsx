import type { ReactNode } from 'react';
import { CustomerFrame } from '../../../ui/shell/customer-frame.tsx';
import { tests } from '../messages.ts';
import { blankTest } from '../test-values.ts';
import { NewTest } from './new-test.tsx';

export function AddTestPage(): ReactNode {
  return (
    <CustomerFrame title={tests.add}>
      {(customer) => <NewTest customer={customer} initialValues={blankTest(new Date())} />}
    </CustomerFrame>
  );
}
