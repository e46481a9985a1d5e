import { Button, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { type Application, applicationCalls, applicationSorts } from '../../../../contract/applications.ts';
import type { ApplicationState } from '../../../../domain/tests/applications.ts';
import { formatDateTime } from '../../../../domain/time/tokyo.ts';
import { usePathParam } from '../../../ui/address.ts';
import { useCan } from '../../../ui/api/session.ts';
import { LinkButton, TextLink } from '../../../ui/buttons.tsx';
import { common } from '../../../ui/messages/common.ts';
import { EmptyState } from '../../../ui/notice.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { CustomerFrame, PartnerFrame } from '../../../ui/shell/frames.tsx';
import { NotedCell, PeriodCell } from '../../../ui/table/cells.tsx';
import { PagedTable, usePagedCall } from '../../../ui/table/paged-table.tsx';
import { useSorting } from '../../../ui/table/sorting.ts';
import { Tag, type Tone } from '../../../ui/tag.tsx';
import { tests } from '../../tests/messages.ts';
import { testPaths } from '../../tests/paths.ts';
import { type Decision, DecisionDialog } from '../decision-dialogs.tsx';
import { applications, applications as texts } from '../messages.ts';
import { applicationPaths } from '../paths.ts';

const tones: Record<ApplicationState, Tone> = {
  pending: 'info',
  approved: 'success',
  declined: 'error',
  withdrawn: 'neutral',
};

function Remark({ label, text }: { label: string; text: string }): ReactNode {
  if (text === '') return null;
  return (
    <Text size="xs" c="dimmed" style={{ whiteSpace: 'pre-line' }}>
      {label}：{text}
    </Text>
  );
}

function Summary({ application: { name, codes, note, reply } }: { application: Application }): ReactNode {
  return (
    <>
      <NotedCell note={codes.join(' / ')}>{name}</NotedCell>
      <Remark label={texts.note} text={note} />
      <Remark label={texts.reply} text={reply} />
    </>
  );
}

/** The applications of one customer, or of all a partner's customers. */
function ApplicationTable({ of, id }: { of: 'customer' | 'partner'; id: string }): ReactNode {
  const can = useCan();
  const call =
    of === 'partner' ? applicationCalls.listPartnerApplications : applicationCalls.listCustomerApplications;
  const sorting = useSorting(applicationSorts, { sort: 'state', order: 'asc' });
  const { sort, order } = sorting;
  const list = usePagedCall(call, { params: { id }, query: { sort, order } });
  const [chosen, choose] = useState<{ application: Application; decision: Decision }>();
  const decisions: Decision[] = [];
  if (can('applications.decide')) decisions.push('approve', 'decline');
  if (can('applications.send')) decisions.push('withdraw');

  return (
    <>
      <PagedTable
        sorting={sorting}
        list={list}
        label={texts.title}
        empty={
          <EmptyState title={texts.empty}>
            {can('applications.send') ? texts.emptyNext : texts.emptyWait}
          </EmptyState>
        }
        columns={[
          {
            header: tests.name,
            sortKey: 'name',
            kind: 'name',
            cell: (application) => <Summary application={application} />,
          },
          {
            header: texts.customer,
            sortKey: 'customerName',
            kind: 'text',
            isHidden: of === 'customer',
            cell: ({ customerId, customerName }) => (
              <TextLink to={testPaths.list(customerId)}>{customerName}</TextLink>
            ),
          },
          {
            header: tests.state,
            sortKey: 'state',
            cell: ({ state }) => <Tag tone={tones[state]}>{texts.states[state]}</Tag>,
          },
          {
            header: tests.period,
            sortKey: 'startsAt',
            cell: (application) => <PeriodCell {...application} />,
          },
          { header: tests.seats, sortKey: 'seats', kind: 'number', cell: ({ seats }) => seats },
          {
            header: texts.createdAt,
            sortKey: 'createdAt',
            firstOrder: 'desc',
            cell: ({ createdAt }) => formatDateTime(createdAt),
          },
          {
            header: common.actions,
            kind: 'actions',
            isHidden: decisions.length === 0,
            cell: (application) =>
              application.state === 'pending' &&
              decisions.map((decision) => (
                <Button
                  key={decision}
                  size="sm"
                  variant="default"
                  onClick={() => choose({ application, decision })}
                >
                  {texts[decision].action}
                </Button>
              )),
          },
        ]}
      />
      {chosen && <DecisionDialog {...chosen} onClose={() => choose(undefined)} />}
    </>
  );
}

export function CustomerApplicationsPage(): ReactNode {
  const customerId = usePathParam('id');
  const apply = useCan()('applications.send') && (
    <LinkButton variant="filled" to={applicationPaths.add(customerId)}>
      {applications.add}
    </LinkButton>
  );

  return (
    <CustomerFrame title={applications.title} actions={apply}>
      {({ id }) => (
        <Panel>
          <ApplicationTable of="customer" id={id} />
        </Panel>
      )}
    </CustomerFrame>
  );
}

export function PartnerApplicationsPage(): ReactNode {
  return (
    <PartnerFrame title={applications.title}>
      {({ id }) => (
        <Panel>
          <ApplicationTable of="partner" id={id} />
        </Panel>
      )}
    </PartnerFrame>
  );
}
