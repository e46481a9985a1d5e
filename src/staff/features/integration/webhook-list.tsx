import { Button, Group, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { type Webhook, webhookCalls } from '../../../contract/webhooks.ts';
import { formatDateTime } from '../../../domain/time/tokyo.ts';
import { maxWebhooks } from '../../../domain/webhooks/deliveries.ts';
import { ActionDialog } from '../../ui/action-dialog.tsx';
import { ReasonedButton } from '../../ui/buttons.tsx';
import type { Company } from '../../ui/company.ts';
import { EmptyState } from '../../ui/empty-state.tsx';
import { common } from '../../ui/messages/common.ts';
import { Panel } from '../../ui/panel.tsx';
import { PagedTable } from '../../ui/table/paged-table.tsx';
import { usePagedCall } from '../../ui/table/use-paged-call.ts';
import { webhookCallsOf } from './company-calls.ts';
import { CreateWebhookDialog } from './create-webhook-dialog.tsx';
import { webhooks as text } from './messages.ts';
import classes from './webhooks.module.css';

export function WebhookList({ company }: { company: Company }): ReactNode {
  const list = usePagedCall(webhookCallsOf[company.kind].list, { params: { id: company.id } });
  const [isCreating, setCreating] = useState(false);
  const [testing, setTesting] = useState<Webhook>();
  const [removing, setRemoving] = useState<Webhook>();
  const isFull = (list.query.data?.total ?? 0) >= maxWebhooks;

  return (
    <Panel>
      <Group justify="space-between">
        <Text>{text.lead[company.kind]}</Text>
        <Group gap="xs">
          <ReasonedButton reason={isFull ? text.full : undefined} onClick={() => setCreating(true)}>
            {text.create}
          </ReasonedButton>
        </Group>
      </Group>
      <PagedTable
        list={list}
        label={text.title}
        empty={<EmptyState title={text.empty}>{text.emptyNext}</EmptyState>}
        columns={[
          {
            header: text.url,
            kind: 'name',
            cell: ({ url }) => <span className={classes.address}>{url}</span>,
          },
          { header: text.createdAt, cell: ({ createdAt }) => formatDateTime(createdAt) },
          {
            header: common.actions,
            kind: 'actions',
            cell: (webhook) => (
              <>
                <Button size="sm" variant="default" onClick={() => setTesting(webhook)}>
                  {text.test}
                </Button>
                <Button size="sm" variant="default" onClick={() => setRemoving(webhook)}>
                  {text.remove}
                </Button>
              </>
            ),
          },
        ]}
      />
      {isCreating && <CreateWebhookDialog company={company} onClose={() => setCreating(false)} />}
      {testing && (
        <ActionDialog
          call={webhookCalls.testWebhook}
          request={{ params: { id: testing.id } }}
          confirmLabel={text.test}
          done={text.testDone}
          onClose={() => setTesting(undefined)}
        >
          <Text className={classes.address}>{text.testQuestion(testing.url)}</Text>
        </ActionDialog>
      )}
      {removing && (
        <ActionDialog
          isDestructive
          call={webhookCalls.deleteWebhook}
          request={{ params: { id: removing.id } }}
          title={text.removeTitle}
          confirmLabel={text.remove}
          done={text.removeDone}
          onClose={() => setRemoving(undefined)}
        >
          <Text className={classes.address}>{text.removeWarning(removing.url)}</Text>
        </ActionDialog>
      )}
    </Panel>
  );
}
