import { Button, Group, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { type ApiKey, apiKeyCalls } from '../../../contract/api-keys.ts';
import { apiReferencePath } from '../../../contract/call.ts';
import { scopes } from '../../../domain/access/abilities.ts';
import { formatDateTime } from '../../../domain/time/tokyo.ts';
import { ActionDialog } from '../../ui/action-dialog.tsx';
import { SecretOutcome } from '../../ui/copyable.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { ChoicesField } from '../../ui/form/choices-field.tsx';
import { TextField } from '../../ui/form/fields.tsx';
import { Form, SecondaryButton } from '../../ui/form/form.tsx';
import { useCallForm } from '../../ui/form/use-call-form.ts';
import { common } from '../../ui/messages/common.ts';
import { EmptyState } from '../../ui/notice.tsx';
import { Panel } from '../../ui/panel.tsx';
import type { Company } from '../../ui/shell/frames.tsx';
import { NotedCell } from '../../ui/table/cells.tsx';
import { PagedTable, usePagedCall } from '../../ui/table/paged-table.tsx';
import { Tag } from '../../ui/tag.tsx';
import { apiKeys as texts } from './messages.ts';

const creating = { partner: apiKeyCalls.createPartnerApiKey, customer: apiKeyCalls.createCustomerApiKey };

const choices = scopes.map((value) => {
  const { label, hint } = texts.scopes[value];
  return { value, label: `${label}（${value}）`, hint };
});

function CreateKeyDialog({ company, onClose }: { company: Company; onClose: () => void }): ReactNode {
  const [token, setToken] = useState<string>();
  const form = useCallForm(creating[company.kind], {
    params: { id: company.id },
    initialValues: { name: '', scopes: [] as string[] },
    onSuccess: (key) => setToken(key.token),
  });

  if (token) {
    return (
      <Dialog title={texts.created} onClose={onClose}>
        <SecretOutcome warning={texts.shownOnce} label={texts.title} secret={token} onClose={onClose} />
      </Dialog>
    );
  }
  return (
    <Dialog title={texts.create} onClose={onClose}>
      <Form
        form={form}
        submitLabel={texts.submit}
        secondary={<SecondaryButton onClick={onClose}>{common.cancel}</SecondaryButton>}
      >
        <TextField label={texts.name} hint={texts.nameHint} {...form.field('name')} />
        <ChoicesField
          label={texts.scopeList}
          hint={texts.scopesHint}
          choices={choices}
          {...form.field('scopes')}
        />
      </Form>
    </Dialog>
  );
}

const listing = { partner: apiKeyCalls.listPartnerApiKeys, customer: apiKeyCalls.listCustomerApiKeys };

function State({ revokedAt }: ApiKey): ReactNode {
  if (!revokedAt) return <Tag tone="success">{texts.live}</Tag>;
  return (
    <NotedCell note={formatDateTime(revokedAt)}>
      <Tag>{texts.revoked}</Tag>
    </NotedCell>
  );
}

export function ApiKeyList({ company }: { company: Company }): ReactNode {
  const list = usePagedCall(listing[company.kind], { params: { id: company.id } });
  const [isCreating, setCreating] = useState(false);
  const [revoking, setRevoking] = useState<ApiKey>();

  return (
    <Panel>
      <Group justify="space-between">
        <Text>{texts.lead[company.kind]}</Text>
        <Group gap="xs">
          <Button component="a" href={apiReferencePath} target="_blank" variant="default">
            {texts.reference}
          </Button>
          <Button onClick={() => setCreating(true)}>{texts.create}</Button>
        </Group>
      </Group>
      <PagedTable
        list={list}
        label={texts.title}
        empty={<EmptyState title={texts.empty}>{texts.emptyNext}</EmptyState>}
        columns={[
          {
            header: texts.name,
            kind: 'name',
            cell: (key) => <NotedCell note={texts.ending(key.lastCharacters)}>{key.name}</NotedCell>,
          },
          {
            header: texts.scopeList,
            kind: 'text',
            cell: (key) => key.scopes.map((scope) => texts.scopes[scope].label).join('、'),
          },
          {
            header: texts.createdAt,
            cell: (key) => (
              <NotedCell note={key.makerName && texts.maker(key.makerName)}>
                {formatDateTime(key.createdAt)}
              </NotedCell>
            ),
          },
          {
            header: texts.lastUsedAt,
            cell: (key) => (key.lastUsedAt ? formatDateTime(key.lastUsedAt) : texts.unused),
          },
          { header: texts.state, cell: (key) => <State {...key} /> },
          {
            header: common.actions,
            kind: 'actions',
            cell: (key) =>
              !key.revokedAt && (
                <Button size="sm" variant="default" onClick={() => setRevoking(key)}>
                  {texts.revoke}
                </Button>
              ),
          },
        ]}
      />
      {isCreating && <CreateKeyDialog company={company} onClose={() => setCreating(false)} />}
      {revoking && (
        <ActionDialog
          isDestructive
          call={apiKeyCalls.revokeApiKey}
          request={{ params: { id: revoking.id } }}
          title={texts.revokeTitle}
          confirmLabel={texts.revoke}
          done={texts.revokeDone}
          onClose={() => setRevoking(undefined)}
        >
          <Text>{texts.revokeWarning(revoking.name)}</Text>
        </ActionDialog>
      )}
    </Panel>
  );
}
