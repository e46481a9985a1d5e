import type { ReactNode } from 'react';
import { applicationCalls } from '../../../../contract/applications.ts';
import { LongTextField } from '../../../ui/form/fields.tsx';
import { useCallForm } from '../../../ui/form/use-call-form.ts';
import { useAnnounce } from '../../../ui/shell/banner.tsx';
import { CustomerFrame } from '../../../ui/shell/frames.tsx';
import { type LoadedProps, TestFormPanel } from '../../tests/pages/test-form-panel.tsx';
import { TestForm } from '../../tests/test-form.tsx';
import { blankTest, checkTest, toTestBody } from '../../tests/test-values.ts';
import { applications } from '../messages.ts';
import { applicationPaths } from '../paths.ts';

function ApplicationForm({ customerId, ...loaded }: { customerId: string } & LoadedProps): ReactNode {
  const announce = useAnnounce();
  const list = applicationPaths.ofCustomer(customerId);
  const form = useCallForm(applicationCalls.applyForTest, {
    params: { id: customerId },
    initialValues: blankTest(new Date()),
    toBody: (values) => toTestBody(values, loaded.offers),
    check: (values) => checkTest(values, loaded.offers),
    onSuccess: () => announce(applications.sent, list),
  });

  return (
    <TestForm {...loaded} form={form} submitLabel={applications.submit} cancelTo={list}>
      <LongTextField
        optional
        rows={3}
        width="long"
        label={applications.note}
        hint={applications.noteHint}
        {...form.field('note')}
      />
    </TestForm>
  );
}

export function ApplyPage(): ReactNode {
  return (
    <CustomerFrame title={applications.addTitle}>
      {(customer) => (
        <TestFormPanel customer={customer}>
          {(loaded) => <ApplicationForm customerId={customer.id} {...loaded} />}
        </TestFormPanel>
      )}
    </CustomerFrame>
  );
}
