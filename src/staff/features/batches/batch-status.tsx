import { Button, Group, Progress, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { type Batch, batchCalls } from '../../../contract/batches.ts';
import { urlOf } from '../../../contract/call.ts';
import { type BatchState, isBatchActive } from '../../../domain/reports/batches.ts';
import { formatDate, tokyoDate } from '../../../domain/time/tokyo.ts';
import { useAction } from '../../ui/api/use-call.ts';
import { DownloadButton } from '../../ui/buttons.tsx';
import { Tag, type Tone } from '../../ui/tag.tsx';
import { batches } from './messages.ts';

const tones: Record<BatchState, Tone> = {
  queued: 'neutral',
  running: 'info',
  done: 'success',
  failed: 'error',
};

function noteOn({ state, failure, jobsAhead, done, total, file }: Batch): string {
  if (failure) return batches.failures[failure];
  if (state === 'queued') return jobsAhead > 0 ? batches.waitsForOwn(jobsAhead) : batches.waitsForWorker;
  if (state === 'running') return batches.progress(done, total);
  if (!file) return batches.expired;
  const megabytes = Math.max(0.1, file.size / 1_000_000).toFixed(1);
  return batches.file(megabytes, formatDate(tokyoDate(file.expiresAt)));
}

/** A job's state, with what it waits for, how far it is, or why it failed. */
export function BatchStatus({ batch }: { batch: Batch }): ReactNode {
  const { state, failure, done, total } = batch;
  if (failure === 'cancelled') return <Tag>{batches.failures.cancelled}</Tag>;

  return (
    <Group gap="0.25rem 0.5rem" miw="11.5rem" py={4}>
      {failure === 'outdated' ? (
        <Tag tone="warning">{batches.withdrawn}</Tag>
      ) : (
        <Tag tone={tones[state]}>{batches.states[state]}</Tag>
      )}
      {state === 'running' && <Progress w="6rem" value={(100 * done) / total} aria-label={batches.state} />}
      <Text size="sm">{noteOn(batch)}</Text>
    </Group>
  );
}

/** Downloads a job's file, or cancels the job. */
export function BatchAction({ batch: { id, state, file } }: { batch: Batch }): ReactNode {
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
