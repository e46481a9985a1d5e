import { Group, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useSearchParams } from 'react-router';
import { accountSorts, type ListedAccount } from '../../../../contract/company-accounts.ts';
import { maxAdmins } from '../../../../domain/access/limits.ts';
import { RowActions } from '../../../ui/actions.tsx';
import { useUser } from '../../../ui/api/session.ts';
import { LinkButton, ReasonedButton } from '../../../ui/buttons.tsx';
import { common } from '../../../ui/messages/common.ts';
import { Panel } from '../../../ui/panel.tsx';
import { AdminFrame, CustomerFrame, PartnerFrame } from '../../../ui/shell/frames.tsx';
import { NotedCell } from '../../../ui/table/cells.tsx';
import { PagedTable, usePagedCall } from '../../../ui/table/paged-table.tsx';
import { useSorting } from '../../../ui/table/sorting.ts';
import { Tag } from '../../../ui/tag.tsx';
import { interviews } from '../../interviews/messages.ts';
import { interviewPaths } from '../../interviews/paths.ts';
import { AccountDialog, type Task } from '../account-dialog.tsx';
import { type AccountGroup, accountCallsOf } from '../account-form.tsx';
import { accounts, dutyLabels } from '../messages.ts';
import { ViewerTests } from '../viewer-tests.tsx';

const { fields, list: texts, secondFactor } = accounts;

function Name({ account }: { account: ListedAccount }): ReactNode {
  const isOneself = useUser().id === account.id;
  return (
    <Group gap="xs">
      {account.name}
      {account.isFirstOwner && <Tag>{texts.firstOwner}</Tag>}
      {isOneself && <Tag tone="info">{texts.oneself}</Tag>}
    </Group>
  );
}

function DutyCell({ duty, assignedCount }: ListedAccount): ReactNode {
  if (duty !== 'viewer') return dutyLabels[duty];
  return <NotedCell note={accounts.viewer.reach(assignedCount)}>{dutyLabels[duty]}</NotedCell>;
}

function Actions({ account, begin }: { account: ListedAccount; begin: (task: Task) => void }): ReactNode {
  const isColleague = useUser().id !== account.id;
  const task = (kind: Task['kind']) => (): void => begin({ kind, account });

  return (
    <RowActions
      subject={account.name}
      buttons={[{ label: texts.edit, onClick: task('edit') }]}
      menu={[
        { label: accounts.viewer.open, to: `?viewer=${account.id}`, isHidden: account.duty !== 'viewer' },
        {
          label: secondFactor.disable,
          onClick: task('clearSecondFactor'),
          isHidden: !isColleague || !account.hasSecondFactor,
        },
        {
          label: texts.remove,
          onClick: task('remove'),
          isDestructive: true,
          isHidden: !isColleague || account.isFirstOwner,
        },
      ]}
    />
  );
}

function AccountTable({ group }: { group: AccountGroup }): ReactNode {
  const [task, setTask] = useState<Task | null>(null);
  const sorting = useSorting(accountSorts, { sort: 'position', order: 'asc' });
  const { sort, order } = sorting;
  const list = usePagedCall(accountCallsOf[group.role].list, {
    params: { id: group.id },
    query: { sort, order },
  });
  const isForAdmins = group.role === 'admin';
  const isFull = isForAdmins && (list.query.data?.total ?? 0) >= maxAdmins;

  return (
    <Panel>
      <Group justify="space-between">
        <Text>{isForAdmins ? texts.adminLead : texts.lead}</Text>
        <Group gap="xs">
          {group.role === 'customer' && (
            <LinkButton to={interviewPaths.interviewers(group.id)}>{interviews.add.openMany}</LinkButton>
          )}
          <ReasonedButton reason={isFull ? texts.full : undefined} onClick={() => setTask({ kind: 'add' })}>
            {texts.add}
          </ReasonedButton>
        </Group>
      </Group>
      <PagedTable
        sorting={sorting}
        list={list}
        label={texts.label}
        // The list is never empty: a company always has its first owner, and the system an admin.
        empty={null}
        columns={[
          {
            header: fields.name,
            sortKey: 'name',
            kind: 'name',
            cell: (account) => <Name account={account} />,
          },
          { header: fields.loginId, sortKey: 'loginId', cell: ({ loginId }) => loginId },
          {
            header: fields.email,
            sortKey: 'email',
            kind: 'text',
            cell: ({ email }) => email || fields.unset,
          },
          {
            header: fields.duty,
            sortKey: 'duty',
            cell: (account) => <DutyCell {...account} />,
            isHidden: isForAdmins,
          },
          {
            header: secondFactor.title,
            sortKey: 'hasSecondFactor',
            cell: ({ hasSecondFactor }) =>
              hasSecondFactor ? <Tag tone="success">{secondFactor.on}</Tag> : secondFactor.off,
          },
          {
            header: common.actions,
            kind: 'actions',
            cell: (account) => <Actions account={account} begin={setTask} />,
          },
        ]}
      />
      {task && <AccountDialog group={group} task={task} onClose={() => setTask(null)} />}
    </Panel>
  );
}

/** A company's accounts or, when the address names a viewer, that viewer's tests. */
function AccountList({ group }: { group: AccountGroup }): ReactNode {
  const viewerId = useSearchParams()[0].get('viewer');
  if (viewerId) return <ViewerTests viewerId={viewerId} showsCustomer={group.role === 'partner'} />;
  return <AccountTable group={group} />;
}

export function AdminEntriesPage(): ReactNode {
  return (
    <AdminFrame title={texts.adminTitle}>
      <AccountList group={{ role: 'admin', id: '' }} />
    </AdminFrame>
  );
}

export function PartnerAccountsPage(): ReactNode {
  return (
    <PartnerFrame title={texts.title}>
      {({ id }) => <AccountList group={{ role: 'partner', id }} />}
    </PartnerFrame>
  );
}

export function CustomerAccountsPage(): ReactNode {
  return (
    <CustomerFrame title={texts.title}>
      {({ id }) => <AccountList group={{ role: 'customer', id }} />}
    </CustomerFrame>
  );
}
