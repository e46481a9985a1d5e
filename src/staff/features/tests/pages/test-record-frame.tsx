import type { ReactNode } from 'react';
import { Navigate } from 'react-router';
import { type TestDetail, testCalls } from '../../../../contract/tests.ts';
import { usePathParam } from '../../../ui/address.ts';
import { useRecord } from '../../../ui/api/use-record.ts';
import { Loaded } from '../../../ui/loaded.tsx';
import { CustomerFrame } from '../../../ui/shell/customer-frame.tsx';
import type { Customer } from '../../../ui/shell/frames.tsx';
import { shellPaths } from '../../../ui/shell/paths.ts';

interface Props {
  title: string;
  children: (test: TestDetail, customer: Customer) => ReactNode;
}

/** A form about the route's `:testId`, as that test stood when the page was opened. */
export function TestRecordFrame({ title, children }: Props): ReactNode {
  const query = useRecord(testCalls.getTest, { params: { id: usePathParam('testId') } });
  return (
    <CustomerFrame title={title}>
      {(customer) => (
        <Loaded query={query}>
          {(test) =>
            test.customerId === customer.id ? (
              children(test, customer)
            ) : (
              <Navigate to={shellPaths.forbidden} replace />
            )
          }
        </Loaded>
      )}
    </CustomerFrame>
  );
}
