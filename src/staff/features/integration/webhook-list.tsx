import { Button, Group, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { type Webhook, webhookCalls } from '../../../contract/webhooks.ts';
import { formatDateTime } from '../../../domain/time/tokyo.ts';
import { maxWebhooks } from '../../../domain/webhooks/deliveries.ts';
import { ActionDialog } from '../../ui/action-dialog.tsx';
import { ReasonedButton } from '../../ui/buttons.tsx';
import { SecretOutcome } from '../../ui/copyable.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { CodeField } from '../../ui/form/fields.tsx';
import { Form, SecondaryButton } from '../../ui/form/form.tsx';
import { useCallForm } from '../../ui/form/use-call-form.ts';
import { common } from '../../ui/messages/common.ts';
import { EmptyState } from '../../ui/notice.tsx';
import { Panel } from '../../ui/panel.tsx';
import type { Company } from '../../ui/shell/frames.tsx';
import { PagedTable, usePagedCall } from '../../ui/table/paged-table.tsx';
import classes from '../../ui/ui.module.css';
import { webhooks as texts } from './messages.ts';

const webhookCallsOf = {
  partner: { list: webhookCalls.listPartnerWebhooks, create: webhookCalls.createPartnerWebhook },
  customer: { list: webhookCalls.listCustomerWebhooks, create: webhookCalls.createCustomerWebhook },
};

function CreateWebhookDialog({ company, onClose }: { company: Company; onClose: () => void }): ReactNode {
  const [secret, setSecret] = useState<string>();
  const form = useCallForm(webhookCallsOf[company.kind].create, {
    params: { id: company.id },
    initialValues: { url: '' },
    onSuccess: (webhook) => setSecret(webhook.secret),
  });

  if (secret) {
    return (
      <Dialog title={texts.created} onClose={onClose}>
        <SecretOutcome warning={texts.shownOnce} label={texts.secret} secret={secret} onClose={onClose} />
      </Dialog>
    );
  }
  return (
    <Dialog title={texts.create} onClose={onClose}>
      <Form
        form={form}
        submitLabel={common.register}
        secondary={<SecondaryButton onClick={onClose}>{common.cancel}</SecondaryButton>}
      >
        <CodeField
          label={texts.url}
          hint={texts.urlHint}
          width="full"
          inputMode="url"
          {...form.field('url')}
        />
      </Form>
    </Dialog>
  );
}

export function WebhookList({ company }: { company: Company }): ReactNode {
  const list = usePagedCall(webhookCallsOf[company.kind].list, { params: { id: company.id } });
  const [isCreating, setCreating] = useState(false);
  const [testing, setTesting] = useState<Webhook>();
  const [removing, setRemoving] = useState<Webhook>();
  const isFull = (list.query.data?.total ?? 0) >= maxWebhooks;

  return (
    <Panel>
      <Group justify="space-between">
        <Text>{texts.lead[company.kind]}</Text>
        <Group gap="xs">
          <ReasonedButton reason={isFull ? texts.full : undefined} onClick={() => setCreating(true)}>
            {texts.create}
          </ReasonedButton>
        </Group>
      </Group>
      <PagedTable
        list={list}
        label={texts.title}
        empty={<EmptyState title={texts.empty}>{texts.emptyNext}</EmptyState>}
        columns={[
          {
            header: texts.url,
            kind: 'name',
            cell: ({ url }) => <span className={classes.url}>{url}</span>,
          },
          { header: texts.createdAt, cell: ({ createdAt }) => formatDateTime(createdAt) },
          {
            header: common.actions,
            kind: 'actions',
            cell: (webhook) => (
              <>
                <Button size="sm" variant="default" onClick={() => setTesting(webhook)}>
                  {texts.test}
                </Button>
                <Button size="sm" variant="default" onClick={() => setRemoving(webhook)}>
                  {texts.remove}
                </Button>
              </>
            ),
          },
        ]}
      />
      {isCreating && <CreateWebhookDialog company={company} onClose={() => setCreating(false)} />}
      {testing && (
        <ActionDialog
          title={texts.test}
          call={webhookCalls.testWebhook}
          request={{ params: { id: testing.id } }}
          confirmLabel={texts.test}
          done={texts.testDone}
          onClose={() => setTesting(undefined)}
        >
          <Text className={classes.url}>{texts.testQuestion(testing.url)}</Text>
        </ActionDialog>
      )}
      {removing && (
        <ActionDialog
          isDestructive
          call={webhookCalls.deleteWebhook}
          request={{ params: { id: removing.id } }}
          title={texts.removeTitle}
          confirmLabel={texts.remove}
          done={texts.removeDone}
          onClose={() => setRemoving(undefined)}
        >
          <Text className={classes.url}>{texts.removeWarning(removing.url)}</Text>
        </ActionDialog>
      )}
    </Panel>
  );
}
