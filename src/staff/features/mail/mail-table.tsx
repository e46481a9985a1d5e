import { Button, Stack, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { Reply } from '../../../contract/call.ts';
import { type HeldMail, type Mail, type MailProgress, mailCalls } from '../../../contract/mail.ts';
import { failureTexts } from '../../../domain/mail/failure-texts.ts';
import { type MailState, mailStates } from '../../../domain/mail/states.ts';
import { formatDateTime } from '../../../domain/time/tokyo.ts';
import { useCall } from '../../ui/api/use-call.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { common } from '../../ui/messages/common.ts';
import { EmptyState, Notice } from '../../ui/notice.tsx';
import { FilterBar } from '../../ui/table/filter-bar.tsx';
import { type Filter, useFilters } from '../../ui/table/filters.ts';
import { PagedTable, usePagedCall } from '../../ui/table/paged-table.tsx';
import { useTimeSorting } from '../../ui/table/sorting.ts';
import { Tag, type Tone } from '../../ui/tag.tsx';
import { mail } from './messages.ts';

const tones: Record<MailState, Tone> = {
  outbox: 'warning',
  queued: 'info',
  sent: 'success',
  refused: 'error',
  failed: 'error',
  withdrawn: 'neutral',
};

const filters: Filter<'search' | 'state'>[] = [
  { name: 'search', label: mail.search },
  {
    name: 'state',
    label: mail.state,
    choices: [
      { value: '', label: mail.anyState },
      ...mailStates.map((value) => ({ value, label: mail.states[value] })),
    ],
  },
];

function StateCell({ state, failure, cause, attempts }: MailProgress): ReactNode {
  return (
    <>
      <Tag tone={tones[state]}>{mail.states[state]}</Tag> {cause && mail.cause(cause, attempts)}
      {failure && <div>{failureTexts[failure].cause}</div>}
    </>
  );
}

function HeldNotice({ count, failure, cause }: HeldMail): ReactNode {
  const text = failureTexts[failure];
  return (
    <Notice tone="warning" title={mail.held(count)}>
      {text.cause}（{cause}）。{text.remedy}
      <br />
      {mail.heldNext}
    </Notice>
  );
}

function MailDialog({ shown, onClose }: { shown: Mail; onClose: () => void }): ReactNode {
  return (
    <Dialog title={shown.subject} onClose={onClose}>
      <Stack>
        <Notice tone="warning">{mail.expires(formatDateTime(shown.expiresAt))}</Notice>
        <Text style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>{shown.body}</Text>
      </Stack>
    </Dialog>
  );
}

type Progress = Reply<typeof mailCalls.getMailProgress>;

function isWaiting({ items, held }: Progress): boolean {
  return held !== null || items.some(({ state }) => state === 'queued');
}

/** Polls the state of waiting mail with a separate call, because each read of the list is audited. */
function useProgress(listed: Progress = { items: [], held: null }): Progress {
  const ids = listed.items.filter(({ state }) => state === 'queued').map(({ id }) => id);
  const enabled = isWaiting(listed);
  const { data } = useCall(
    mailCalls.getMailProgress,
    { query: { ids: ids.join(',') } },
    { enabled, gcTime: 0, refetchInterval: ({ state }) => isWaiting(state.data ?? listed) && 2000 },
  );
  return enabled && data ? data : listed;
}

export function MailTable(): ReactNode {
  const values = useFilters(filters);
  const state = mailStates.find((known) => known === values.state);
  const sorting = useTimeSorting();
  const list = usePagedCall(mailCalls.listMails, {
    query: { search: values.search, state, order: sorting.order },
  });
  const { items: latest, held } = useProgress(list.query.data);
  const [shown, setShown] = useState<Mail>();

  return (
    <>
      {list.query.data?.sendsMail === false && (
        <Notice tone="warning" title={mail.notSending}>
          {mail.notSendingRemedy}
        </Notice>
      )}
      {held && <HeldNotice {...held} />}
      <FilterBar filters={filters} values={values} />
      <PagedTable
        sorting={sorting}
        list={list}
        label={mail.title}
        empty={<EmptyState title={mail.empty}>{mail.emptyNext}</EmptyState>}
        columns={[
          { header: mail.createdAt, sortKey: 'createdAt', cell: (row) => formatDateTime(row.createdAt) },
          { header: mail.recipient, kind: 'name', cell: (row) => row.recipient },
          { header: mail.subject, kind: 'text', cell: (row) => row.subject },
          {
            header: mail.state,
            cell: (row) => <StateCell {...(latest.find(({ id }) => id === row.id) ?? row)} />,
          },
          {
            header: common.actions,
            kind: 'actions',
            cell: (row) =>
              row.body !== null && (
                <Button size="sm" variant="default" onClick={() => setShown(row)}>
                  {mail.read}
                </Button>
              ),
          },
        ]}
      />
      {shown && <MailDialog shown={shown} onClose={() => setShown(undefined)} />}
    </>
  );
}
