import { type ReactNode, useState } from 'react';
import type { Company } from '../../ui/company.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { CodeField } from '../../ui/form/fields.tsx';
import { Form, SecondaryButton } from '../../ui/form/form.tsx';
import { useCallForm } from '../../ui/form/use-call-form.ts';
import { common } from '../../ui/messages/common.ts';
import { SecretOutcome } from '../../ui/secret-outcome.tsx';
import { webhookCallsOf } from './company-calls.ts';
import { webhooks as text } from './messages.ts';

export function CreateWebhookDialog({
  company,
  onClose,
}: {
  company: Company;
  onClose: () => void;
}): ReactNode {
  const [secret, setSecret] = useState<string>();
  const form = useCallForm(webhookCallsOf[company.kind].create, {
    params: { id: company.id },
    initialValues: { url: '' },
    onSuccess: (webhook) => setSecret(webhook.secret),
  });

  if (secret) {
    return (
      <Dialog title={text.created} onClose={onClose}>
        <SecretOutcome warning={text.shownOnce} label={text.secret} secret={secret} onClose={onClose} />
      </Dialog>
    );
  }
  return (
    <Dialog title={text.create} onClose={onClose}>
      <Form
        form={form}
        submitLabel={common.register}
        secondary={<SecondaryButton onClick={onClose}>{common.cancel}</SecondaryButton>}
      >
        <CodeField label={text.url} hint={text.urlHint} width="full" inputMode="url" {...form.field('url')} />
      </Form>
    </Dialog>
  );
}
