import { Button, Progress, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { type Batch, batchCalls } from '../../../contract/batches.ts';
import { urlOf } from '../../../contract/call.ts';
import type { Page } from '../../../contract/paging.ts';
import { type BatchState, isBatchActive } from '../../../domain/reports/batches.ts';
import { formatDate, formatDateTime, tokyoDate } from '../../../domain/time/tokyo.ts';
import { useAction } from '../../ui/api/use-call.ts';
import { DownloadButton, TextLink } from '../../ui/buttons.tsx';
import { common } from '../../ui/messages/common.ts';
import { EmptyState } from '../../ui/notice.tsx';
import { NotedCell } from '../../ui/table/cells.tsx';
import type { PagedCall } from '../../ui/table/paged-table.tsx';
import { PagedTable } from '../../ui/table/paged-table.tsx';
import { Tag, type Tone } from '../../ui/tag.tsx';
import { batches } from './messages.ts';
import { batchPaths } from './paths.ts';

const tones: Record<BatchState, Tone> = {
  queued: 'neutral',
  running: 'info',
  done: 'success',
  failed: 'error',
};

export function hasLiveBatch(page: Page<Batch> | undefined): boolean {
  return page?.items.some((batch) => isBatchActive(batch.state)) ?? false;
}

/** Query options that read the list again for as long as a job on it is live. */
export const pollWhileLive = {
  pageSize: 10,
  refetchInterval: ({ state }: { state: { data?: Page<Batch> } }) => hasLiveBatch(state.data) && 1000,
};

function StateCell({ state, failure, done, total, file }: Batch): ReactNode {
  if (failure === 'cancelled') return <Tag>{batches.failures.cancelled}</Tag>;
  const megabytes = file && Math.max(0.1, file.size / 1_000_000).toFixed(1);

  return (
    <Stack gap={4} align="flex-start" miw="11.5rem">
      {failure === 'outdated' ? (
        <Tag tone="warning">{batches.withdrawn}</Tag>
      ) : (
        <Tag tone={tones[state]}>{batches.states[state]}</Tag>
      )}
      {state === 'running' && <Progress w="10rem" value={(100 * done) / total} aria-label={batches.state} />}
      <Text size="sm">
        {state === 'running' && batches.progress(done, total)}
        {failure && batches.failures[failure]}
        {state === 'done' &&
          (megabytes ? batches.file(megabytes, formatDate(tokyoDate(file.expiresAt))) : batches.expired)}
      </Text>
    </Stack>
  );
}

function Actions({ id, state, file }: Batch): ReactNode {
  const cancel = useAction(batchCalls.cancelBatch);
  if (file) {
    return (
      <DownloadButton size="sm" href={urlOf(batchCalls.downloadBatch, { params: { id } })}>
        {batches.download}
      </DownloadButton>
    );
  }
  if (!isBatchActive(state)) return null;
  return (
    <>
      <Button
        size="sm"
        variant="default"
        loading={cancel.isPending}
        onClick={() => cancel.mutate({ params: { id } })}
      >
        {batches.cancel}
      </Button>
      {cancel.error && <span role="alert">{cancel.error.message}</span>}
    </>
  );
}

export function BatchTable({
  list,
  spansTests,
}: {
  list: PagedCall<Page<Batch>>;
  spansTests?: boolean;
}): ReactNode {
  return (
    <PagedTable
      list={list}
      label={batches.history}
      empty={
        <EmptyState title={batches.empty}>{spansTests ? batches.emptyNext : batches.emptyHere}</EmptyState>
      }
      columns={[
        // The state comes first, so that a phone shows the progress without scrolling.
        { header: batches.state, kind: 'text', cell: (batch) => <StateCell {...batch} /> },
        { header: batches.createdAt, cell: (batch) => formatDateTime(batch.createdAt) },
        {
          header: batches.test,
          kind: 'name',
          isHidden: !spansTests,
          cell: (batch) => (
            <TextLink to={batchPaths.ofTest(batch.customerId, batch.testId)}>{batch.testName}</TextLink>
          ),
        },
        {
          header: batches.company,
          kind: 'text',
          isHidden: !spansTests,
          cell: (batch) => <NotedCell note={batch.partnerName}>{batch.customerName}</NotedCell>,
        },
        {
          header: batches.requestedBy,
          kind: 'text',
          isHidden: spansTests,
          cell: (batch) => batch.requestedBy,
        },
        { header: batches.format, cell: (batch) => batch.format.toUpperCase() },
        { header: batches.people, kind: 'number', cell: (batch) => batch.total },
        {
          header: batches.endedAt,
          isHidden: spansTests,
          cell: (batch) => batch.endedAt && formatDateTime(batch.endedAt),
        },
        { header: common.actions, kind: 'actions', cell: (batch) => <Actions {...batch} /> },
      ]}
    />
  );
}
