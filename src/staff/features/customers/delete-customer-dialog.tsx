import { Button, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { customerCalls } from '../../../contract/customers.ts';
import { ActionDialog } from '../../ui/action-dialog.tsx';
import { LinkButton } from '../../ui/buttons.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { common } from '../../ui/messages/common.ts';
import { testPaths } from '../tests/paths.ts';
import { customers } from './messages.ts';

export interface DeletionTarget {
  id: string;
  name: string;
  testCount: number;
}

export function DeleteCustomerDialog({
  customer,
  onClose,
}: {
  customer: DeletionTarget;
  onClose: () => void;
}): ReactNode {
  const { id, name, testCount } = customer;
  const { deletion } = customers;

  if (testCount > 0) {
    return (
      <Dialog title={deletion.refusedTitle} onClose={onClose}>
        <Text>{deletion.refused(name, testCount)}</Text>
        <Group justify="flex-end" mt="xl">
          <Button variant="default" onClick={onClose}>
            {common.cancel}
          </Button>
          <LinkButton variant="filled" to={testPaths.list(id)}>
            {deletion.openTests}
          </LinkButton>
        </Group>
      </Dialog>
    );
  }

  return (
    <ActionDialog
      isDestructive
      call={customerCalls.deleteCustomer}
      request={{ params: { id } }}
      title={deletion.title}
      confirmLabel={deletion.confirm}
      done={deletion.done(name)}
      onClose={onClose}
    >
      {deletion.consequences(name)}
    </ActionDialog>
  );
}
