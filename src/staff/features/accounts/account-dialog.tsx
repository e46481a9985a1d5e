import { Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { accountCalls } from '../../../contract/accounts.ts';
import type { ListedAccount } from '../../../contract/company-accounts.ts';
import { ActionDialog } from '../../ui/action-dialog.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import type { AccountGroup } from './account-form.tsx';
import { AddAccountForm, EditAccountForm } from './account-form.tsx';
import { CreatedApiKeys, useCreatedApiKeys } from './created-api-keys.tsx';
import { accounts } from './messages.ts';

const { list, secondFactor } = accounts;

export type Task =
  { kind: 'add' } | { kind: 'edit' | 'remove' | 'clearSecondFactor'; account: ListedAccount };

interface Props {
  group: AccountGroup;
  task: Task;
  onClose: () => void;
}

function RemoveDialog({ account, onClose }: { account: ListedAccount; onClose: () => void }): ReactNode {
  const [revokes, setRevokes] = useState(true);
  const keys = useCreatedApiKeys(account.id);
  // The dialog waits for the account's API keys, so that nobody confirms without seeing them.
  if (keys.isPending) return null;

  return (
    <ActionDialog
      isDestructive
      call={accountCalls.removeAccount}
      request={{ params: { id: account.id }, query: { revokesApiKeys: String(revokes && keys.isSuccess) } }}
      title={list.remove}
      confirmLabel={list.remove}
      done={list.removed}
      onClose={onClose}
    >
      <Text>{list.removeWarning(list.who(account))}</Text>
      <CreatedApiKeys keys={keys} value={revokes} onChange={setRevokes} />
    </ActionDialog>
  );
}

export function AccountDialog({ group, task, onClose }: Props): ReactNode {
  switch (task.kind) {
    case 'add':
      return (
        <Dialog title={list.add} onClose={onClose}>
          <AddAccountForm group={group} onClose={onClose} />
        </Dialog>
      );
    case 'edit':
      return (
        <Dialog title={list.editTitle} onClose={onClose}>
          <EditAccountForm group={group} account={task.account} onClose={onClose} />
        </Dialog>
      );
    case 'remove':
      return <RemoveDialog account={task.account} onClose={onClose} />;
    case 'clearSecondFactor':
      return (
        <ActionDialog
          isDestructive
          call={accountCalls.clearSecondFactor}
          request={{ params: { id: task.account.id } }}
          title={secondFactor.disable}
          confirmLabel={secondFactor.disable}
          done={secondFactor.disabled}
          onClose={onClose}
        >
          {list.clearWarning(list.who(task.account))}
        </ActionDialog>
      );
  }
}
