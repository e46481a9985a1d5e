import { Button, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { type WebhookDelivery, webhookCalls } from '../../../contract/webhooks.ts';
import { formatDateTime } from '../../../domain/time/tokyo.ts';
import type { WebhookState } from '../../../domain/webhooks/deliveries.ts';
import { ActionDialog } from '../../ui/action-dialog.tsx';
import { Copyable } from '../../ui/copyable.tsx';
import { Dialog, DialogOutcome } from '../../ui/dialog.tsx';
import { Facts } from '../../ui/facts.tsx';
import { common } from '../../ui/messages/common.ts';
import { EmptyState } from '../../ui/notice.tsx';
import { Panel } from '../../ui/panel.tsx';
import type { Company } from '../../ui/shell/frames.tsx';
import { NotedCell } from '../../ui/table/cells.tsx';
import { PagedTable, usePagedCall } from '../../ui/table/paged-table.tsx';
import { useTimeSorting } from '../../ui/table/sorting.ts';
import { Tag, type Tone } from '../../ui/tag.tsx';
import classes from '../../ui/ui.module.css';
import { webhooks } from './messages.ts';

const texts = webhooks.log;

const listCalls = {
  partner: webhookCalls.listPartnerWebhookDeliveries,
  customer: webhookCalls.listCustomerWebhookDeliveries,
};

const tones: Record<WebhookState, Tone> = { pending: 'info', delivered: 'success', failed: 'error' };

function Outcome({ state, status, failure }: WebhookDelivery): ReactNode {
  return (
    <NotedCell note={failure ? texts.failures[failure] : status && texts.status(status)}>
      <Tag tone={tones[state]}>{texts.states[state]}</Tag>
    </NotedCell>
  );
}

function DetailDialog({ delivery, onClose }: { delivery: WebhookDelivery; onClose: () => void }): ReactNode {
  const { id, attemptedAt, payload } = delivery;
  return (
    <Dialog title={texts.detailTitle} onClose={onClose}>
      <DialogOutcome onClose={onClose}>
        <Facts
          facts={[
            { label: texts.id, value: id },
            { label: texts.attemptedAt, value: attemptedAt ? formatDateTime(attemptedAt) : common.blank },
          ]}
        />
        <Copyable label={texts.payload} value={payload} />
      </DialogOutcome>
    </Dialog>
  );
}

export function DeliveryLog({ company }: { company: Company }): ReactNode {
  const sorting = useTimeSorting();
  const list = usePagedCall(
    listCalls[company.kind],
    { params: { id: company.id }, query: { order: sorting.order } },
    { refetchInterval: ({ state }) => state.data?.items.some((each) => each.state === 'pending') && 3000 },
  );
  const [shown, setShown] = useState<WebhookDelivery>();
  const [resending, setResending] = useState<WebhookDelivery>();

  return (
    <Panel>
      <Text>{texts.lead}</Text>
      <PagedTable
        list={list}
        sorting={sorting}
        label={texts.title}
        empty={<EmptyState title={texts.empty}>{texts.emptyNext}</EmptyState>}
        columns={[
          {
            header: texts.createdAt,
            sortKey: 'createdAt',
            cell: ({ createdAt }) => formatDateTime(createdAt),
          },
          { header: texts.event, cell: ({ type }) => texts.events[type] },
          { header: texts.state, kind: 'text', cell: (delivery) => <Outcome {...delivery} /> },
          {
            header: webhooks.url,
            kind: 'text',
            cell: ({ url }) => <span className={classes.url}>{url}</span>,
          },
          { header: texts.attempts, kind: 'number', cell: ({ attempts }) => attempts },
          {
            header: common.actions,
            kind: 'actions',
            cell: (delivery) => (
              <>
                <Button size="sm" variant="default" onClick={() => setShown(delivery)}>
                  {texts.open}
                </Button>
                {delivery.state !== 'pending' && (
                  <Button size="sm" variant="default" onClick={() => setResending(delivery)}>
                    {texts.resend}
                  </Button>
                )}
              </>
            ),
          },
        ]}
      />
      {shown && <DetailDialog delivery={shown} onClose={() => setShown(undefined)} />}
      {resending && (
        <ActionDialog
          title={texts.resendTitle}
          call={webhookCalls.resendWebhookDelivery}
          request={{ params: { id: resending.id } }}
          confirmLabel={texts.resend}
          done={texts.resendDone}
          onClose={() => setResending(undefined)}
        >
          <Text className={classes.url}>{texts.resendQuestion(resending.url)}</Text>
        </ActionDialog>
      )}
    </Panel>
  );
}
