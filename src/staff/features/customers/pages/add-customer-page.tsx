import { type ReactNode, useState } from 'react';
import { customerCalls } from '../../../../contract/customers.ts';
import { fileCalls } from '../../../../contract/files.ts';
import { sizeProblem } from '../../../../contract/upload.ts';
import { formatSize } from '../../../../domain/files/size.ts';
import { useAction } from '../../../ui/api/use-call.ts';
import { LinkButton } from '../../../ui/buttons.tsx';
import { useUniqueLoginId } from '../../../ui/form/company-form.ts';
import { usePasswordIssues } from '../../../ui/form/credential-checks.ts';
import { FileField } from '../../../ui/form/file-field.tsx';
import { Form } from '../../../ui/form/form.tsx';
import { useCallForm } from '../../../ui/form/use-call-form.ts';
import { common } from '../../../ui/messages/common.ts';
import { Panel } from '../../../ui/panel.tsx';
import { useAnnounce } from '../../../ui/shell/banner.tsx';
import { PartnerFrame } from '../../../ui/shell/frames.tsx';
import { logos } from '../../files/messages.ts';
import { blankCustomer, CustomerFields, chosenNotice } from '../customer-fields.tsx';
import { customers } from '../messages.ts';
import { customerPaths } from '../paths.ts';

interface FirstLogo {
  /** The props of a `FileField`. */
  field: { hint: string; value: File | null; error: string | undefined; onChange: (file: File) => void };
  isSending: boolean;
  saveAndLeave: (customerId: string) => void;
}

const call = fileCalls.setCustomerLogo;

/** Uploads a new customer's logo once the customer exists. If the logo is refused, the edit form opens. */
function useFirstLogo(partnerId: string): FirstLogo {
  const announce = useAnnounce();
  const warn = useAnnounce('warning');
  const upload = useAction(call);
  const [file, setFile] = useState<File | null>(null);

  function saveAndLeave(id: string): void {
    const onSuccess = (): void => announce(customers.added, customerPaths.list(partnerId));
    const onError = ({ message }: Error): void =>
      warn(customers.addedWithoutLogo(message), customerPaths.edit(partnerId, id));

    if (file) upload.mutate({ params: { id }, file }, { onSuccess, onError });
    else onSuccess();
  }

  return {
    field: {
      hint: logos.imageHint(formatSize(call.upload.maxBytes)),
      value: file,
      error: file ? sizeProblem(call.upload, file.size)?.message : undefined,
      onChange: setFile,
    },
    isSending: upload.isPending,
    saveAndLeave,
  };
}

function NewCustomerForm({ partnerId }: { partnerId: string }): ReactNode {
  const logo = useFirstLogo(partnerId);
  const unchecked = useCallForm(customerCalls.createCustomer, {
    params: { id: partnerId },
    initialValues: blankCustomer,
    toBody: (values) => ({ ...values, privacyNotice: chosenNotice(values) }),
    check: usePasswordIssues('password'),
    onSuccess: ({ id }) => logo.saveAndLeave(id),
  });
  const checked = useUniqueLoginId(unchecked);
  // The login ID check is skipped while the logo is sent, because by then the new customer has taken the ID.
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

export function AddCustomerPage(): ReactNode {
  return (
    <PartnerFrame title={customers.add}>
      {({ id }) => (
        <Panel>
          <NewCustomerForm partnerId={id} />
        </Panel>
      )}
    </PartnerFrame>
  );
}
