import type { ReactNode } from 'react';
import { testCalls } from '../../../../contract/tests.ts';
import { useCan } from '../../../ui/api/session.ts';
import { useCall } from '../../../ui/api/use-call.ts';
import { LinkButton } from '../../../ui/buttons.tsx';
import { useCallForm } from '../../../ui/form/use-call-form.ts';
import { Loaded } from '../../../ui/loaded.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { useAnnounce } from '../../../ui/shell/banner.tsx';
import { type Customer, CustomerFrame } from '../../../ui/shell/frames.tsx';
import { applications } from '../../applications/messages.ts';
import { applicationPaths } from '../../applications/paths.ts';
import { testForm, tests } from '../messages.ts';
import { testPaths } from '../paths.ts';
import { TestForm } from '../test-form.tsx';
import { TestRecordFrame } from '../test-frame.tsx';
import { blankTest, checkTest, type TestValues, toTestBody, toTestValues } from '../test-values.ts';
import { type LoadedProps, TestFormPanel } from './test-form-panel.tsx';

interface Props {
  customer: Customer;
  initialValues: TestValues;
  /** The test that is being copied. */
  copyOf?: string;
  allowance?: number;
}

function NewTestForm({ customer, initialValues, copyOf, ...loaded }: Props & LoadedProps): ReactNode {
  const announce = useAnnounce();
  const can = useCan();
  const list = testPaths.list(customer.id);
  const form = useCallForm(testCalls.createTest, {
    params: { id: customer.id },
    initialValues,
    toBody: (values) => ({ ...toTestBody(values, loaded.offers), copyOf }),
    check: (values) => checkTest(values, loaded.offers),
    onSuccess: () => announce(tests.added + (can('examinees.invite') ? tests.addedNext : ''), list),
  });
  return <TestForm {...loaded} form={form} submitLabel={testForm.register} cancelTo={list} />;
}

interface AllowanceProps {
  customer: Customer;
  children: (remaining: number) => ReactNode;
}

/** Gives the form a customer's remaining allowance, and hides the form when none is left. */
function WithinAllowance({ customer, children }: AllowanceProps): ReactNode {
  const can = useCan();
  const query = useCall(testCalls.getAllowance, { params: { id: customer.id } });
  const apply = can('applications.send') && (
    <LinkButton size="sm" to={applicationPaths.add(customer.id)}>
      {applications.add}
    </LinkButton>
  );

  return (
    <Loaded query={query}>
      {({ remaining }) =>
        remaining > 0 ? (
          children(remaining)
        ) : (
          <Notice tone="warning" action={apply}>
            {tests.allowance.noneLeft(customer.partnerName)}
          </Notice>
        )
      }
    </Loaded>
  );
}

function NewTest(props: Props): ReactNode {
  const { customer } = props;
  const can = useCan();
  if (!customer.isVisible) return <Notice tone="warning">{tests.customerHidden}</Notice>;

  const form = (allowance?: number): ReactNode => (
    <TestFormPanel customer={customer}>
      {(loaded) => <NewTestForm {...props} {...loaded} allowance={allowance} />}
    </TestFormPanel>
  );
  return can('licences.read') ? form() : <WithinAllowance customer={customer}>{form}</WithinAllowance>;
}

export function AddTestPage(): ReactNode {
  return (
    <CustomerFrame title={tests.add}>
      {(customer) => <NewTest customer={customer} initialValues={blankTest(new Date())} />}
    </CustomerFrame>
  );
}

export function CopyTestPage(): ReactNode {
  return (
    <TestRecordFrame title={tests.copy.title}>
      {(test, customer) => (
        <>
          <Notice tone="info">{testForm.copyNotice}</Notice>
          <NewTest
            customer={customer}
            copyOf={test.id}
            initialValues={{ ...toTestValues(test), name: testForm.copyOf(test.name) }}
          />
        </>
      )}
    </TestRecordFrame>
  );
}
