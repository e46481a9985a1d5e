import { type ReactNode, useState } from 'react';
import { apiKeyCalls } from '../../../contract/api-keys.ts';
import { scopes } from '../../../domain/access/abilities.ts';
import type { Company } from '../../ui/company.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { ChoicesField } from '../../ui/form/choices-field.tsx';
import { TextField } from '../../ui/form/fields.tsx';
import { Form, SecondaryButton } from '../../ui/form/form.tsx';
import { useCallForm } from '../../ui/form/use-call-form.ts';
import { common } from '../../ui/messages/common.ts';
import { SecretOutcome } from '../../ui/secret-outcome.tsx';
import { apiKeys as text } from './messages.ts';

const creating = { partner: apiKeyCalls.createPartnerApiKey, customer: apiKeyCalls.createCustomerApiKey };

const choices = scopes.map((value) => {
  const { label, hint } = text.scopes[value];
  return { value, label: `${label}（${value}）`, hint };
});

export function CreateKeyDialog({ company, onClose }: { company: Company; onClose: () => void }): ReactNode {
  const [token, setToken] = useState<string>();
  const form = useCallForm(creating[company.kind], {
    params: { id: company.id },
    initialValues: { name: '', scopes: [] as string[] },
    onSuccess: (key) => setToken(key.token),
  });

  if (token) {
    return (
      <Dialog title={text.created} onClose={onClose}>
        <SecretOutcome warning={text.shownOnce} label={text.title} secret={token} onClose={onClose} />
      </Dialog>
    );
  }
  return (
    <Dialog title={text.create} onClose={onClose}>
      <Form
        form={form}
        submitLabel={text.submit}
        secondary={<SecondaryButton onClick={onClose}>{common.cancel}</SecondaryButton>}
      >
        <TextField label={text.name} hint={text.nameHint} {...form.field('name')} />
        <ChoicesField
          label={text.scopeList}
          hint={text.scopesHint}
          choices={choices}
          {...form.field('scopes')}
        />
      </Form>
    </Dialog>
  );
}
