import { Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { useCan } from '../../../ui/api/session.ts';
import { LinkButton } from '../../../ui/buttons.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { CustomerFrame } from '../../../ui/shell/customer-frame.tsx';
import { ApplicationTable } from '../application-table.tsx';
import { applications } from '../messages.ts';
import { applicationPaths } from '../paths.ts';

export function CustomerApplicationsPage(): ReactNode {
  const can = useCan();
  return (
    <CustomerFrame title={applications.title}>
      {({ id }) => (
        <Panel>
          {can('applications.send') && (
            <Group>
              <LinkButton variant="filled" to={applicationPaths.add(id)}>
                {applications.add}
              </LinkButton>
            </Group>
          )}
          <ApplicationTable of="customer" id={id} />
        </Panel>
      )}
    </CustomerFrame>
  );
}
