import { Button, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { accountCalls } from '../../../../contract/accounts.ts';
import { type StaffSignIn, staffSignInSorts } from '../../../../contract/sign-in-status.ts';
import { roleLabels, roles } from '../../../../domain/access/abilities.ts';
import { formatDateTime } from '../../../../domain/time/tokyo.ts';
import { ActionDialog } from '../../../ui/action-dialog.tsx';
import { common } from '../../../ui/messages/common.ts';
import { EmptyState } from '../../../ui/notice.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { AdminFrame } from '../../../ui/shell/frames.tsx';
import { FilterBar } from '../../../ui/table/filter-bar.tsx';
import { type Filter, useFilters } from '../../../ui/table/filters.ts';
import { PagedTable, usePagedCall } from '../../../ui/table/paged-table.tsx';
import { useSorting } from '../../../ui/table/sorting.ts';
import { Tag } from '../../../ui/tag.tsx';
import { accounts } from '../messages.ts';

const { fields, status: texts } = accounts;

const filters: Filter<'search' | 'role'>[] = [
  { name: 'search', label: texts.staffSearch },
  {
    name: 'role',
    label: texts.role,
    choices: [
      { value: '', label: texts.all },
      ...roles.map((value) => ({ value, label: roleLabels[value] })),
    ],
  },
];

export function StaffSignInsPage(): ReactNode {
  const [target, setTarget] = useState<StaffSignIn | null>(null);
  const values = useFilters(filters);
  const sorting = useSorting(staffSignInSorts, { sort: 'lastSeenAt', order: 'desc' });
  const { sort, order } = sorting;
  const list = usePagedCall(accountCalls.listStaffSignIns, {
    query: { search: values.search, role: roles.find((role) => role === values.role), sort, order },
  });

  function action(signIn: StaffSignIn): ReactNode {
    if (signIn.isCurrent) return <Tag tone="info">{texts.current}</Tag>;
    return (
      <Button size="sm" variant="default" onClick={() => setTarget(signIn)}>
        {texts.forceOut}
      </Button>
    );
  }

  return (
    <AdminFrame title={accounts.status.staffTitle}>
      <Panel>
        <Text>{texts.staffLead}</Text>
        <FilterBar filters={filters} values={values} />
        <PagedTable
          sorting={sorting}
          list={list}
          label={texts.staffTitle}
          empty={<EmptyState title={texts.empty}>{texts.emptyNext}</EmptyState>}
          columns={[
            { header: fields.name, sortKey: 'name', kind: 'name', cell: ({ name }) => name },
            { header: fields.loginId, sortKey: 'loginId', cell: ({ loginId }) => loginId },
            { header: texts.role, sortKey: 'role', cell: ({ role }) => roleLabels[role] },
            {
              header: fields.company,
              sortKey: 'companyName',
              kind: 'text',
              cell: ({ companyName }) => companyName ?? common.blank,
            },
            {
              header: texts.since,
              sortKey: 'createdAt',
              firstOrder: 'desc',
              cell: ({ since }) => formatDateTime(since),
            },
            {
              header: texts.lastSeen,
              sortKey: 'lastSeenAt',
              firstOrder: 'desc',
              cell: ({ lastSeenAt }) => formatDateTime(lastSeenAt),
            },
            { header: texts.address, cell: ({ address }) => address ?? common.blank },
            { header: common.actions, kind: 'actions', cell: action },
          ]}
        />
        {target && (
          <ActionDialog
            isDestructive
            call={accountCalls.endStaffSignIn}
            request={{ params: { id: target.id } }}
            title={texts.forceOut}
            confirmLabel={texts.forceOut}
            done={texts.forcedOut}
            onClose={() => setTarget(null)}
          >
            {texts.forceOutWarning(accounts.list.who(target))}
          </ActionDialog>
        )}
      </Panel>
    </AdminFrame>
  );
}
