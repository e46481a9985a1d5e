import type { ReactNode } from 'react';
import { mailCalls } from '../../../contract/mail.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { CodeField } from '../../ui/form/fields.tsx';
import { Form, SecondaryButton } from '../../ui/form/form.tsx';
import { useCallForm } from '../../ui/form/use-call-form.ts';
import { common } from '../../ui/messages/common.ts';
import { useAnnounce } from '../../ui/shell/banner.tsx';
import { mail } from './messages.ts';

export function TestMailDialog({ onClose }: { onClose: () => void }): ReactNode {
  const announce = useAnnounce();
  const form = useCallForm(mailCalls.sendTestMail, {
    initialValues: { to: '' },
    onSuccess: ({ state }) => {
      announce(state === 'outbox' ? mail.testKept : mail.testQueued);
      onClose();
    },
  });

  return (
    <Dialog title={mail.test} onClose={onClose}>
      <Form
        form={form}
        submitLabel={mail.send}
        secondary={<SecondaryButton onClick={onClose}>{common.cancel}</SecondaryButton>}
      >
        <CodeField label={mail.testAddress} width="long" inputMode="email" {...form.field('to')} />
      </Form>
    </Dialog>
  );
}
