import { Button } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { mailCalls } from '../../../../contract/mail.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { CodeField } from '../../../ui/form/fields.tsx';
import { Form, SecondaryButton } from '../../../ui/form/form.tsx';
import { useCallForm } from '../../../ui/form/use-call-form.ts';
import { common } from '../../../ui/messages/common.ts';
import { Panel } from '../../../ui/panel.tsx';
import { useAnnounce } from '../../../ui/shell/banner.tsx';
import { AdminFrame } from '../../../ui/shell/frames.tsx';
import { MailTable } from '../mail-table.tsx';
import { mail } from '../messages.ts';

function TestMailDialog({ onClose }: { onClose: () => void }): ReactNode {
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

export function OutboxPage(): ReactNode {
  const [isTesting, setTesting] = useState(false);
  const testButton = (
    <Button variant="default" onClick={() => setTesting(true)}>
      {mail.test}
    </Button>
  );

  return (
    <AdminFrame title={mail.title} actions={testButton}>
      <Panel>
        <MailTable />
      </Panel>
      {isTesting && <TestMailDialog onClose={() => setTesting(false)} />}
    </AdminFrame>
  );
}
