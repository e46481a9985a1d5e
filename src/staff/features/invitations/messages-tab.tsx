import { Group, NativeSelect, Stack, Text } from '@mantine/core';
import { keepPreviousData } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import {
  messageCalls,
  messageSorts,
  recipientSorts,
  type SentMessage,
} from '../../../contract/mail-messages.ts';
import { type MessageState, messageStates } from '../../../domain/invitations/kinds.ts';
import { formatDateTime } from '../../../domain/time/tokyo.ts';
import { ActionDialog } from '../../ui/action-dialog.tsx';
import { RowActions } from '../../ui/actions.tsx';
import { useCall } from '../../ui/api/use-call.ts';
import { TextLink } from '../../ui/buttons.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { common } from '../../ui/messages/common.ts';
import { EmptyState } from '../../ui/notice.tsx';
import { Panel } from '../../ui/panel.tsx';
import { DataTable } from '../../ui/table/data-table.tsx';
import { PagedTable, usePagedCall } from '../../ui/table/paged-table.tsx';
import { Pager } from '../../ui/table/pager.tsx';
import { newestFirst, type Order, useSorting } from '../../ui/table/sorting.ts';
import { Tag, type Tone } from '../../ui/tag.tsx';
import { examinees } from '../examinees/messages.ts';
import { examineePaths } from '../examinees/paths.ts';
import { invitations } from './messages.ts';
import classes from './templates.module.css';

const texts = invitations.message;
const recipientsPerPage = 10;

const tones: Record<MessageState, Tone> = {
  queued: 'info',
  sent: 'success',
  refused: 'error',
  failed: 'error',
  outbox: 'warning',
  withdrawn: 'neutral',
};

interface Props {
  test: { id: string; customerId: string };
}

const statesOf = ({ counts }: SentMessage): MessageState[] =>
  messageStates.filter((state) => counts[state] > 0);

const countIn = ({ counts }: SentMessage, state: MessageState): string =>
  `${texts.states[state]} ${common.people(counts[state])}`;

interface RecipientView {
  state?: MessageState;
  sort?: (typeof recipientSorts)[number];
  order?: Order;
  page: number;
}

function Recipients({ test, message }: Props & { message: SentMessage }): ReactNode {
  const [view, setView] = useState<RecipientView>({ page: 1 });
  const { state, sort = 'number', order = 'asc', page } = view;
  const show = (change: Partial<RecipientView>): void => setView({ ...view, page: 1, ...change });
  const query = useCall(
    messageCalls.listMessageDeliveries,
    { params: { id: message.id }, query: { ...view, pageSize: recipientsPerPage } },
    { placeholderData: keepPreviousData },
  );
  const labels = invitations.status;

  return (
    <Stack gap="xs">
      <NativeSelect
        maw="16rem"
        label={labels.list}
        data={[
          { value: '', label: labels.anyState },
          ...statesOf(message).map((value) => ({ value, label: countIn(message, value) })),
        ]}
        value={state ?? ''}
        onChange={({ currentTarget }) =>
          show({ state: messageStates.find((known) => known === currentTarget.value) })
        }
      />
      <Loaded query={query}>
        {({ items, total }) => (
          <div>
            <DataTable
              isStacked
              label={texts.recipients}
              rows={items}
              rowKey={(row) => row.id}
              sorting={{
                sort,
                order,
                onSort: (key, next) =>
                  show({ sort: recipientSorts.find((known) => known === key), order: next }),
              }}
              columns={[
                {
                  header: examinees.name,
                  sortKey: 'name',
                  kind: 'name',
                  cell: ({ id, name, number }) => (
                    <TextLink to={examineePaths.profile(test.customerId, test.id, id)}>
                      {name ?? texts.unnamed(number)}
                    </TextLink>
                  ),
                },
                {
                  header: labels.list,
                  sortKey: 'state',
                  cell: (row) => <Tag tone={tones[row.state]}>{texts.states[row.state]}</Tag>,
                },
                {
                  header: labels.address,
                  sortKey: 'email',
                  kind: 'text',
                  cell: (row) => row.email ?? texts.earlierAddress,
                },
                {
                  header: labels.sentAt,
                  sortKey: 'sentAt',
                  firstOrder: 'desc',
                  cell: (row) => (row.sentAt ? formatDateTime(row.sentAt) : common.blank),
                },
              ]}
            />
            <Pager
              page={page}
              pageSize={recipientsPerPage}
              total={total}
              onChange={(next) => show({ page: next })}
            />
          </div>
        )}
      </Loaded>
    </Stack>
  );
}

function MessageActions({ test, message }: Props & { message: SentMessage }): ReactNode {
  const details = (close: () => void): ReactNode => (
    <Dialog isWide title={texts.detailsTitle} onClose={close}>
      <div className={classes.details}>
        <Recipients test={test} message={message} />
        <article className={classes.mail}>
          <h3>{message.subject}</h3>
          <p>{message.body}</p>
        </article>
      </div>
    </Dialog>
  );
  const stop = (close: () => void): ReactNode => (
    <ActionDialog
      isDestructive
      title={texts.stopTitle}
      call={messageCalls.stopMessage}
      request={{ params: { id: message.id } }}
      confirmLabel={texts.stop}
      done={texts.stopped}
      onClose={close}
    >
      <Text>{texts.stopQuestion(message.subject)}</Text>
    </ActionDialog>
  );

  return (
    <RowActions
      subject={message.subject}
      buttons={[
        { label: texts.details, dialog: details },
        { label: texts.stop, dialog: stop, isHidden: message.counts.queued === 0 },
      ]}
    />
  );
}

/** The free messages that a test has sent, and how far each has got. */
export function MessagesTab({ test }: Props): ReactNode {
  const sorting = useSorting(messageSorts, newestFirst);
  const list = usePagedCall(
    messageCalls.listMessages,
    { params: { id: test.id }, query: { sort: sorting.sort, order: sorting.order } },
    {
      pageSize: 10,
      refetchInterval: ({ state }) =>
        state.data?.items.some(({ counts }) => counts.queued > 0) ? 3000 : false,
    },
  );
  const listLink = <TextLink to={examineePaths.list(test.customerId, test.id)}>{texts.toList}</TextLink>;

  return (
    <Panel>
      <Text size="sm">
        {texts.howToSend} {listLink}
      </Text>
      <PagedTable
        list={list}
        sorting={sorting}
        label={texts.tab}
        empty={<EmptyState title={texts.empty}>{texts.emptyNext}</EmptyState>}
        columns={[
          {
            header: invitations.templates.subject,
            kind: 'name',
            sortKey: 'subject',
            cell: ({ subject }) => subject,
          },
          {
            header: texts.createdAt,
            sortKey: 'createdAt',
            firstOrder: 'desc',
            cell: ({ createdAt }) => formatDateTime(createdAt),
          },
          {
            header: invitations.status.list,
            kind: 'text',
            cell: (message) => (
              <Group gap={4}>
                {statesOf(message).map((state) => (
                  <Tag key={state} tone={tones[state]}>
                    {countIn(message, state)}
                  </Tag>
                ))}
              </Group>
            ),
          },
          {
            header: common.actions,
            kind: 'actions',
            cell: (message) => <MessageActions test={test} message={message} />,
          },
        ]}
      />
    </Panel>
  );
}
