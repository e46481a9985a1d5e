import { Button, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { type Application, applicationCalls } from '../../../contract/applications.ts';
import type { ApplicationState } from '../../../domain/tests/applications.ts';
import { formatDateTime } from '../../../domain/time/tokyo.ts';
import { useCan } from '../../ui/api/session.ts';
import { TextLink } from '../../ui/buttons.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { common } from '../../ui/messages/common.ts';
import { PagedTable } from '../../ui/table/paged-table.tsx';
import { PeriodCell } from '../../ui/table/period-cell.tsx';
import { usePagedCall } from '../../ui/table/use-paged-call.ts';
import { Tag, type Tone } from '../../ui/tag.tsx';
import { tests } from '../tests/messages.ts';
import { testPaths } from '../tests/paths.ts';
import { type Decision, DecisionDialog } from './decision-dialogs.tsx';
import { applications as texts } from './messages.ts';

const tones: Record<ApplicationState, Tone> = {
  pending: 'info',
  approved: 'success',
  declined: 'error',
  withdrawn: 'neutral',
};

function Remark({ label, text }: { label: string; text: string }): ReactNode {
  if (text === '') return null;
  return (
    <Text size="sm" c="dimmed" style={{ whiteSpace: 'pre-line' }}>
      {label}：{text}
    </Text>
  );
}

function Summary({ application: { name, codes, note, reply } }: { application: Application }): ReactNode {
  return (
    <>
      {name}
      <Text size="sm" c="dimmed">
        {codes.join(' / ')}
      </Text>
      <Remark label={texts.note} text={note} />
      <Remark label={texts.reply} text={reply} />
    </>
  );
}

/** The applications of one customer, or of all a partner's customers. */
export function ApplicationTable({ of, id }: { of: 'customer' | 'partner'; id: string }): ReactNode {
  const can = useCan();
  const call =
    of === 'partner' ? applicationCalls.listPartnerApplications : applicationCalls.listCustomerApplications;
  const list = usePagedCall(call, { params: { id } });
  const [chosen, choose] = useState<{ application: Application; decision: Decision }>();
  const decisions: Decision[] = [];
  if (can('applications.decide')) decisions.push('approve', 'decline');
  if (can('applications.send')) decisions.push('withdraw');

  return (
    <>
      <PagedTable
        list={list}
        label={texts.title}
        empty={
          <EmptyState title={texts.empty}>
            {can('applications.send') ? texts.emptyNext : texts.emptyWait}
          </EmptyState>
        }
        columns={[
          { header: tests.name, kind: 'name', cell: (application) => <Summary application={application} /> },
          {
            header: texts.customer,
            kind: 'text',
            isHidden: of === 'customer',
            cell: ({ customerId, customerName }) => (
              <TextLink to={testPaths.list(customerId)}>{customerName}</TextLink>
            ),
          },
          { header: tests.state, cell: ({ state }) => <Tag tone={tones[state]}>{texts.states[state]}</Tag> },
          { header: tests.period, cell: (application) => <PeriodCell {...application} /> },
          { header: tests.seats, kind: 'number', cell: ({ seats }) => seats },
          { header: texts.createdAt, cell: ({ createdAt }) => formatDateTime(createdAt) },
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
