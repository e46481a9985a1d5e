import { VisuallyHidden } from '@mantine/core';
import type { ReactNode } from 'react';
import { Navigate } from 'react-router';
import { customerCalls } from '../../../contract/customers.ts';
import { type TestDetail, testCalls } from '../../../contract/tests.ts';
import { usePathParam } from '../../ui/address.ts';
import { useUser } from '../../ui/api/session.ts';
import { type Query, useCall, useRecord } from '../../ui/api/use-call.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { common } from '../../ui/messages/common.ts';
import { type Customer, customerCrumbs, customerMenu } from '../../ui/shell/frames.tsx';
import { Page, type PageProps } from '../../ui/shell/page.tsx';
import { shellPaths } from '../../ui/shell/paths.ts';
import { Tag } from '../../ui/tag.tsx';
import { tests } from './messages.ts';
import { testPaths } from './paths.ts';
import { PeriodTag } from './test-progress.tsx';
import { TestTabs, useTestTabs } from './test-tabs.tsx';

/** `heading` and `subject` are for a page without tabs, such as a person's. The test heads every other page. */
interface Props extends Pick<PageProps, 'title' | 'heading' | 'subject'> {
  /** The address of the menu entry to mark, in place of the test list's. */
  section?: string | undefined;
  actions?: (test: TestDetail) => ReactNode;
  children: (test: TestDetail, customer: Customer) => ReactNode;
}

function TestState({ test }: { test: TestDetail }): ReactNode {
  return (
    <>
      {(test.isVisible || test.isClosedOut) && <PeriodTag test={test} />}
      {!test.isVisible && <Tag>{tests.hidden}</Tag>}
      {common.period(test)}
    </>
  );
}

function TestPage(props: Props & { test: TestDetail; customer: Customer }): ReactNode {
  const { test, customer, title, heading, subject, section, actions, children } = props;
  const user = useUser();
  const tabs = useTestTabs(test);
  const current = tabs.find(({ isCurrent }) => isCurrent);
  const ownCrumb = tabs.slice(0, 1).map(({ to }) => ({ label: test.name, to }));

  const testHead = current && {
    heading: (
      <>
        {test.name}
        <VisuallyHidden>：{title}</VisuallyHidden>
      </>
    ),
    subject: <TestState test={test} />,
    tabs: <TestTabs tabs={tabs} current={current} />,
  };

  return (
    <Page
      title={title}
      crumbs={[...customerCrumbs(user, customer), ...ownCrumb]}
      menu={{ ...customerMenu(customer), section: section ?? testPaths.list(customer.id) }}
      actions={actions?.(test)}
      {...(testHead ?? { heading, subject })}
    >
      {children(test, customer)}
    </Page>
  );
}

function LoadedTestPage({ query, ...props }: Props & { query: Query<TestDetail> }): ReactNode {
  const customerQuery = useCall(customerCalls.getCustomer, { params: { id: usePathParam('id') } });

  function show(test: TestDetail, customer: Customer): ReactNode {
    if (test.customerId !== customer.id) return <Navigate to={shellPaths.forbidden} replace />;
    return <TestPage {...props} test={test} customer={customer} />;
  }

  return (
    <Loaded query={customerQuery}>
      {(customer) => <Loaded query={query}>{(test) => show(test, customer)}</Loaded>}
    </Loaded>
  );
}

/** Frames a page about the route's `:testId`, which belongs to the customer `:id`. `pollMs` reads the test again. */
export function TestFrame({ pollMs, ...props }: Props & { pollMs?: number }): ReactNode {
  const params = { id: usePathParam('testId') };
  const query = useCall(testCalls.getTest, { params }, { refetchInterval: pollMs });
  return <LoadedTestPage {...props} query={query} />;
}

/** Frames a form about the route's `:testId`, with the test as it stood when the page was opened. */
export function TestRecordFrame(props: Props): ReactNode {
  const query = useRecord(testCalls.getTest, { params: { id: usePathParam('testId') } });
  return <LoadedTestPage {...props} query={query} />;
}
