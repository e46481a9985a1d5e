import type { ReactNode } from 'react';
import { type CustomerDetails, customerCalls } from '../../../contract/customers.ts';
import { LinkButton } from '../../ui/buttons.tsx';
import { changedLoginId, usePasswordCheck, useUniqueLoginId } from '../../ui/form/company-form.ts';
import { FileField } from '../../ui/form/file-field.tsx';
import { Form } from '../../ui/form/form.tsx';
import { useCallForm } from '../../ui/form/use-call-form.ts';
import { common } from '../../ui/messages/common.ts';
import { companies } from '../../ui/messages/companies.ts';
import { useAnnounce } from '../../ui/shell/banner.tsx';
import { logos } from '../files/messages.ts';
import { CustomerFields } from './customer-fields.tsx';
import { blankCustomer, chosenNotice, customerValues } from './customer-values.ts';
import { customers } from './messages.ts';
import { customerPaths } from './paths.ts';
import { useFirstLogo } from './use-first-logo.ts';

export function NewCustomerForm({ partnerId }: { partnerId: string }): ReactNode {
  const logo = useFirstLogo(partnerId);
  const unchecked = useCallForm(customerCalls.createCustomer, {
    params: { id: partnerId },
    initialValues: blankCustomer,
    toBody: (values) => ({ ...values, privacyNotice: chosenNotice(values) }),
    check: usePasswordCheck(),
    onSuccess: ({ id }) => logo.saveAndLeave(id),
  });
  const checked = useUniqueLoginId(unchecked);
  // While the logo is sent the customer exists, and the login ID is taken by its own account.
  const form = logo.isSending ? { ...unchecked, isSaving: true } : checked;

  return (
    <Form
      guardsLeaving
      form={form}
      submitLabel={common.register}
      confirmation={customers.confirmAdd}
      secondary={<LinkButton to={customerPaths.list(partnerId)}>{common.cancel}</LinkButton>}
    >
      <CustomerFields form={form}>
        <FileField optional label={logos.examTitle} accept="image/jpeg,image/png" {...logo.field} />
      </CustomerFields>
    </Form>
  );
}

export function EditCustomerForm({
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
    check: usePasswordCheck(),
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
