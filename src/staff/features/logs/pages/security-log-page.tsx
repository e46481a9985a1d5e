import { type ReactNode, useState } from 'react';
import { logCalls } from '../../../../contract/logs.ts';
import { eventKinds } from '../../../../domain/logs/audit-events.ts';
import { useAddressValue } from '../../../ui/address.ts';
import { LinkButton } from '../../../ui/buttons.tsx';
import { filterBar } from '../../../ui/messages/common.ts';
import { EmptyState, Notice } from '../../../ui/notice.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { AdminFrame } from '../../../ui/shell/frames.tsx';
import { FilterBar } from '../../../ui/table/filter-bar.tsx';
import { type Filter, periodFilters, useFilters } from '../../../ui/table/filters.ts';
import { PagedTable, usePagedCall } from '../../../ui/table/paged-table.tsx';
import { useTimeSorting } from '../../../ui/table/sorting.ts';
import { eventColumns } from '../event-columns.tsx';
import { eventKindLabels, logs } from '../messages.ts';
import { logPaths } from '../paths.ts';

const texts = logs.security;

const kindChoices = [
  { value: '', label: filterBar.any },
  ...eventKinds.map((value) => ({ value, label: eventKindLabels[value] })),
];

type SecurityFilter = Filter<'from' | 'to' | 'kind' | 'account' | 'company' | 'examineeLoginId'>;

function filtersFor(examineeId: string): SecurityFilter[] {
  const period = periodFilters(1);
  const others: SecurityFilter[] = [
    { name: 'kind', label: texts.kind, choices: kindChoices },
    { name: 'account', label: texts.account },
    { name: 'company', label: logs.company },
  ];
  // One examinee's history has no default period.
  if (examineeId) return [...period.map((filter) => ({ ...filter, initial: '' })), ...others];
  return [...period, ...others, { name: 'examineeLoginId', label: logs.examineeLoginId }];
}

export function SecurityLogPage(): ReactNode {
  const [examineeId] = useAddressValue('examineeId');
  const [laterPage] = useAddressValue('page');
  const filters = filtersFor(examineeId);
  const values = useFilters(filters);

  const sorting = useTimeSorting();
  // Later pages show the log as it stood when the first was read.
  const [upTo, setUpTo] = useState<number>();
  const list = usePagedCall(logCalls.listAuditEvents, {
    query: { ...values, order: sorting.order, examineeId, upTo: laterPage ? upTo : undefined },
  });
  const { data } = list.query;
  if (data && !laterPage && data.upTo !== upTo) setUpTo(data.upTo);

  return (
    <AdminFrame title={logs.security.title}>
      <Panel>
        {examineeId && data && (
          <Notice
            tone="info"
            title={data.examinee ? texts.about(data.examinee) : texts.aboutUnknown}
            action={<LinkButton to={logPaths.securityLog}>{texts.showAll}</LinkButton>}
          >
            {texts.aboutNote}
          </Notice>
        )}
        <FilterBar filters={filters} values={values} />
        <PagedTable
          sorting={sorting}
          list={list}
          label={texts.title}
          empty={<EmptyState title={logs.noMatch}>{logs.noMatchNext}</EmptyState>}
          columns={eventColumns}
        />
      </Panel>
    </AdminFrame>
  );
}
