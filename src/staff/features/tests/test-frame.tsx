import type { ReactNode } from 'react';
import { Navigate } from 'react-router';
import type { Reply } from '../../../contract/call.ts';
import { customerCalls } from '../../../contract/customers.ts';
import { testCalls } from '../../../contract/tests.ts';
import { usePathParam } from '../../ui/address.ts';
import { useUser } from '../../ui/api/session.ts';
import { useCall, useRecord } from '../../ui/api/use-call.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { type Customer, CustomerFrame, customerCrumbs } from '../../ui/shell/frames.tsx';
import { Page } from '../../ui/shell/page.tsx';
import { shellPaths } from '../../ui/shell/paths.ts';
import { examineePaths } from '../examinees/paths.ts';

type TestDetail = Reply<typeof testCalls.getTest>;

interface Props {
  title: string;
  /** Reads the test again this often, in milliseconds. */
  pollMs?: number;
  actions?: (test: TestDetail) => ReactNode;
  children: (test: TestDetail, customer: Customer) => ReactNode;
}

/** Frames a page about the route's `:testId`, which belongs to the customer `:id`. */
export function TestFrame({ title, pollMs, actions, children }: Props): ReactNode {
  const user = useUser();
  const customerQuery = useCall(customerCalls.getCustomer, { params: { id: usePathParam('id') } });
  const testQuery = useCall(
    testCalls.getTest,
    { params: { id: usePathParam('testId') } },
    { refetchInterval: pollMs },
  );

  function show(test: TestDetail, customer: Customer): ReactNode {
    if (test.customerId !== customer.id) return <Navigate to={shellPaths.forbidden} replace />;

    const crumbs = [
      ...customerCrumbs(user, customer),
      { label: test.name, to: examineePaths.list(customer.id, test.id) },
    ];
    return (
      <Page title={title} subject={test.name} crumbs={crumbs} actions={actions?.(test)}>
        {children(test, customer)}
      </Page>
    );
  }

  return (
    <Loaded query={customerQuery}>
      {(customer) => <Loaded query={testQuery}>{(test) => show(test, customer)}</Loaded>}
    </Loaded>
  );
}

interface TestRecordFrameProps {
  title: string;
  children: (test: TestDetail, customer: Customer) => ReactNode;
}

/** Frames a form about the route's `:testId`, with the test as it stood when the page was opened. */
export function TestRecordFrame({ title, children }: TestRecordFrameProps): ReactNode {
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
