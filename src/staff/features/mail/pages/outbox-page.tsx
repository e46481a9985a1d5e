import { Button } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { Panel } from '../../../ui/panel.tsx';
import { AdminFrame } from '../../../ui/shell/admin-frame.tsx';
import { MailTable } from '../mail-table.tsx';
import { mail } from '../messages.ts';
import { TestMailDialog } from '../test-mail-dialog.tsx';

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
