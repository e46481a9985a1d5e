import { isDeepStrictEqual } from 'node:util';
import type { Batch, batchCalls } from '../../../contract/batches.ts';
import type { Page } from '../../../contract/paging.ts';
import { Problem } from '../../../contract/problems.ts';
import { type Actor, actorForJob } from '../../../domain/access/tenants.ts';
import { printedFields } from '../../../domain/fields/field.ts';
import { isBatchActive, maxLiveBatches, maxSmallBatch } from '../../../domain/reports/batches.ts';
import { summaryKey } from '../../../domain/reports/report-keys.ts';
import { toTokyoIso } from '../../../domain/time/tokyo.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import type { Events } from '../../platform/events.ts';
import type { Download } from '../../platform/http/download.ts';
import type { Body } from '../../platform/http/route.ts';
import type { Queue } from '../../platform/jobs/queue.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import type { Services } from '../../platform/services.ts';
import { listFields } from '../fields/queries.ts';
import { openFile, removeFile } from '../files/operations.ts';
import { findStoredFile } from '../files/queries.ts';
import { checkStorage } from '../quotas/enforcement.ts';
import { chooseReportKeys } from '../reports/choices.ts';
import { checkOutput, requireOutputDay } from '../reports/output-rules.ts';
import { copyChosenMaster } from '../tests/chosen-weights.ts';
import { aboutTest, lockLiveTest } from '../tests/operations.ts';
import { loadParts } from '../tests/parts.ts';
import { findTest } from '../tests/queries.ts';
import {
  type BatchContent,
  type BatchFilter,
  findBatch,
  insertBatch,
  type ListedBatch,
  listFinishedSeatIds,
  listLiveBatches,
  markOutdated,
  type OutdatedFilter,
  pageBatches,
  updateLiveBatch,
} from './queries.ts';

export interface BatchOrder {
  batchId: string;
  /** The job reads with the rights of whoever asked for it. */
  actor: Actor;
}

export const batchQueue: Queue<BatchOrder> = { name: 'batches.render', retries: 3 };

/** Small batches have their own workers, so that a job of seconds never waits for jobs of minutes. */
export const smallBatchQueue: Queue<BatchOrder> = { ...batchQueue, name: 'batches.renderSmall' };

/** Refuses a repeat of a job that is still live, and a backlog. The caller holds the test's lock. */
async function requireRoom(tx: Sql, testId: string, content: BatchContent): Promise<void> {
  const live = await listLiveBatches(tx, testId);
  // The weights are compared as they would be stored.
  const asked = JSON.parse(JSON.stringify(content));
  if (live.some((batch) => isDeepStrictEqual(batch, asked))) throw new Problem('batch_in_progress');
  if (live.length >= maxLiveBatches) throw new Problem('too_many_batches');
}

export function requestBatch(
  context: StaffContext,
  testId: string,
  { format, examineeIds, reports, weightId }: Body<typeof batchCalls.requestBatch>,
): Promise<{ id: string; total: number }> {
  const actor = actorForJob(context.actor);
  const now = context.now();

  return context.transaction(async (tx) => {
    // An erasure locks the test too, so it either sees this job and cancels it, or its person is not listed.
    await lockLiveTest(tx, testId);
    const test = orNotFound(await findTest(tx, testId));
    const seatIds = await listFinishedSeatIds(tx, testId, examineeIds);
    if (seatIds.length === 0) throw new Problem('nobody_finished');
    await checkOutput(tx, test, seatIds, now);
    await checkStorage(context, tx, test);
    const parts = await loadParts(tx, testId);
    const weights = await copyChosenMaster(context, tx, parts, weightId, 'weights.chooseForPdf');
    const content = { format, seatIds, weights, reports: chooseReportKeys(test, parts, reports) };
    await requireRoom(tx, testId, content);

    const total = seatIds.length;
    const batch = await insertBatch(tx, {
      ...aboutTest(test),
      accountId: actor.accountId,
      ...content,
      total,
      createdAt: now,
      updatedAt: now,
    });
    const queue = total <= maxSmallBatch ? smallBatchQueue : batchQueue;
    await context.jobs.enqueue(tx, queue, { batchId: batch.id, actor }, { tenant: actor });
    await context.audit(tx, { ...aboutTest(test), targetId: batch.id });
    return { id: batch.id, total };
  });
}

function present({ size, expiresAt, ...batch }: ListedBatch, now: Date): Batch {
  return {
    ...batch,
    createdAt: toTokyoIso(batch.createdAt),
    startedAt: batch.startedAt && toTokyoIso(batch.startedAt),
    endedAt: isBatchActive(batch.state) ? null : toTokyoIso(batch.updatedAt),
    file:
      batch.state === 'done' && size !== null && expiresAt && expiresAt > now
        ? { size, expiresAt: toTokyoIso(expiresAt) }
        : null,
  };
}

export function listBatches(context: StaffContext, filter: BatchFilter): Promise<Page<Batch>> {
  return context.transaction(async (tx) => {
    if (filter.testId) orNotFound(await findTest(tx, filter.testId));
    const { items, total } = await pageBatches(tx, filter);
    return { items: items.map((batch) => present(batch, context.now())), total };
  });
}

export async function getBatch(context: StaffContext, id: string): Promise<Batch> {
  const { items } = await listBatches(context, { id, page: 1, pageSize: 1 });
  return orNotFound(items[0]);
}

export function cancelBatch(context: StaffContext, id: string): Promise<void> {
  return context.transaction(async (tx) => {
    const { partnerId, customerId, testId } = orNotFound(await findBatch(tx, id));
    const changes = { state: 'failed', failure: 'cancelled', updatedAt: context.now() } as const;
    if (!(await updateLiveBatch(tx, { id }, changes))) throw new Problem('batch_ended');
    await context.audit(tx, { partnerId, customerId, testId, targetId: id });
  });
}

export async function downloadBatch(context: StaffContext, id: string): Promise<Download> {
  const file = await context.transaction(async (tx) => {
    const { testId, state, failure, fileId, seatIds, reports } = orNotFound(await findBatch(tx, id));
    const test = orNotFound(await findTest(tx, testId));
    if (failure === 'outdated') throw new Problem('batch_outdated');
    if (state !== 'done') throw new Problem('batch_not_done');
    const stored = fileId && (await findStoredFile(tx, fileId, context.now()));
    if (!stored) throw new Problem('batch_expired');
    requireOutputDay(test, context.now());

    await context.audit(tx, { ...aboutTest(test), seatIds, targetId: id, fields: reports });
    return stored;
  });

  const content = await openFile(context, file.id);
  if (!content) throw new Problem('batch_expired');
  return { content, contentType: file.contentType, fileName: file.name, size: file.size };
}

/** Stops the bulk jobs that hold a changed report and removes their files, so that none offers the old one. */
export async function withdrawBatches(services: Services, tx: Sql, filter: OutdatedFilter): Promise<void> {
  for (const { fileId } of await markOutdated(tx, filter)) {
    if (fileId) await removeFile(services, tx, fileId);
  }
}

export async function withdrawSummaryBatches(
  services: Services,
  tx: Sql,
  { customerId, values }: Events['summariesChanged'],
): Promise<void> {
  if (values) {
    const printed = printedFields(await listFields(tx, customerId));
    if (!printed.some(({ key }) => values.keys.includes(key))) return;
  }
  await withdrawBatches(services, tx, { customerId, seatIds: values?.seatIds, report: summaryKey });
}
