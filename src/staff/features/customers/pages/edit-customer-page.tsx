import type { ReactNode } from 'react';
import { Navigate, useParams } from 'react-router';
import { type CustomerDetails, customerCalls } from '../../../../contract/customers.ts';
import { usePathParam } from '../../../ui/address.ts';
import { useCall, useRecord } from '../../../ui/api/use-call.ts';
import { LinkButton } from '../../../ui/buttons.tsx';
import { changedLoginId, useUniqueLoginId } from '../../../ui/form/company-form.ts';
import { usePasswordIssues } from '../../../ui/form/credential-checks.ts';
import { Form } from '../../../ui/form/form.tsx';
import { useCallForm } from '../../../ui/form/use-call-form.ts';
import { Loaded } from '../../../ui/loaded.tsx';
import { common } from '../../../ui/messages/common.ts';
import { companies } from '../../../ui/messages/companies.ts';
import { Panel } from '../../../ui/panel.tsx';
import { useAnnounce } from '../../../ui/shell/banner.tsx';
import { CustomerFrame, PartnerFrame } from '../../../ui/shell/frames.tsx';
import { shellPaths } from '../../../ui/shell/paths.ts';
import { CustomerLogo } from '../../files/logo-editor.tsx';
import { QuotaPanel } from '../../quotas/quota-panels.tsx';
import { testPaths } from '../../tests/paths.ts';
import { CustomerFields, chosenNotice, customerValues } from '../customer-fields.tsx';
import classes from '../lime-theme.module.css';
import { customers } from '../messages.ts';
import { customerPaths } from '../paths.ts';

function EditCustomerForm({
  customer,
  returnTo,
}: {
  customer: CustomerDetails;
  returnTo: string;
}): ReactNode {
  const announce = useAnnounce();
  const unchecked = useCallForm(customerCalls.updateCustomer, {
    params: { id: customer.id },
    initialValues: customerValues(customer),
    toBody: (values) => ({
      ...values,
      version: customer.version,
      ...changedLoginId(values.loginId, customer.owner),
      privacyNotice: chosenNotice(values),
    }),
    check: usePasswordIssues('password'),
    onSuccess: () => announce(customers.edited, returnTo),
  });
  const form = useUniqueLoginId(unchecked, customer.owner);

  return (
    <Form
      guardsLeaving
      form={form}
      submitLabel={companies.update}
      secondary={<LinkButton to={returnTo}>{common.cancel}</LinkButton>}
    >
      <CustomerFields form={form} owner={customer.owner} />
    </Form>
  );
}

/** Turns the page lime green, to show that the customer's form was opened from its tests. */
function LimeTheme({ children }: { children: ReactNode }): ReactNode {
  return <div className={classes.lime}>{children}</div>;
}

function Editor({ customerId, returnTo }: { customerId: string; returnTo: string }): ReactNode {
  const partnerId = usePathParam('id');
  const details = useRecord(customerCalls.getCustomerDetails, { params: { id: customerId } });
  if (details.data && details.data.partnerId !== partnerId)
    return <Navigate to={shellPaths.forbidden} replace />;

  return (
    <Loaded query={details}>
      {(customer) => (
        <>
          <Panel>
            <EditCustomerForm customer={customer} returnTo={returnTo} />
          </Panel>
          <CustomerLogo customerId={customerId} />
          <QuotaPanel kind="customer" id={customerId} name={customer.name} />
        </>
      )}
    </Loaded>
  );
}

function CustomerName({ id }: { id: string }): ReactNode {
  return useCall(customerCalls.getCustomer, { params: { id } }).data?.name;
}

export function EditCustomerPage(): ReactNode {
  const customerList = customerPaths.list(usePathParam('id'));
  const { editid: customerId, typeString } = useParams();
  if (!customerId) return <Navigate to={customerList} replace />;

  if (typeString === 'test') {
    return (
      <LimeTheme>
        <CustomerFrame title={companies.edit} customerId={customerId}>
          {() => <Editor customerId={customerId} returnTo={testPaths.list(customerId)} />}
        </CustomerFrame>
      </LimeTheme>
    );
  }
  return (
    <PartnerFrame title={customers.edit} subject={<CustomerName id={customerId} />} section={customerList}>
      {() => <Editor customerId={customerId} returnTo={customerList} />}
    </PartnerFrame>
  );
}
