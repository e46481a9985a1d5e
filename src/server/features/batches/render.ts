import { Readable } from 'node:stream';
import { Problem } from '../../../contract/problems.ts';
import type { PersonalPart } from '../../../documents/reports/report-bundles.ts';
import { fileNameFor } from '../../../domain/files/names.ts';
import { type BatchFailure, batchLifeDays } from '../../../domain/reports/batches.ts';
import { fileReader } from '../../../domain/reports/catalogue.ts';
import { dayMs } from '../../../domain/time/durations.ts';
import type { ActorServices } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import type { Attempt } from '../../platform/jobs/job.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import type { Services } from '../../platform/services.ts';
import { listSeatsById } from '../examinees/queries.ts';
import { storeFile } from '../files/operations.ts';
import { chooseReportKeys } from '../reports/choices.ts';
import { recordOutput } from '../reports/output-rules.ts';
import { personalPart, sharedPart } from '../reports/report-content.ts';
import { loadRecords } from '../results/records.ts';
import { withMasterCopy } from '../tests/chosen-weights.ts';
import { loadParts, type Part } from '../tests/parts.ts';
import { findTest } from '../tests/queries.ts';
import type { BatchOrder } from './operations.ts';
import { beginRun, type StoredBatch, updateLiveBatch } from './queries.ts';

const peoplePerStep = 50;
const lifeMs = batchLifeDays * dayMs;

const formats = {
  pdf: { assembly: 'reportsAsOnePdf', contentType: 'application/pdf' },
  zip: { assembly: 'reportsAsZip', contentType: 'application/zip' },
} as const;

/** The job was cancelled, or another worker has taken it over. */
class Superseded extends Error {}

async function advance(
  context: Services,
  tx: Sql,
  batch: StoredBatch,
  changes: Partial<StoredBatch>,
): Promise<void> {
  if (!(await updateLiveBatch(tx, batch, { ...changes, updatedAt: context.now() }))) throw new Superseded();
}

/** Reads the people in short transactions, each of which also records the progress and notices a cancel. */
async function* people(
  context: ActorServices,
  parts: Part[],
  batch: StoredBatch,
  signal: AbortSignal,
): AsyncGenerator<PersonalPart[]> {
  for (let done = 0; done < batch.total; done += peoplePerStep) {
    signal.throwIfAborted();
    yield await context.transaction(async (tx) => {
      await advance(context, tx, batch, { done });
      const seats = await listSeatsById(tx, batch.seatIds.slice(done, done + peoplePerStep));
      return (await loadRecords(tx, parts, seats)).map(personalPart);
    });
  }
}

async function render(context: ActorServices, batch: StoredBatch, signal: AbortSignal): Promise<void> {
  const { partnerId, customerId, testId, seatIds, format, total } = batch;
  const test = orNotFound(await context.transaction((tx) => findTest(tx, testId)));
  const parts = withMasterCopy(await context.transaction((tx) => loadParts(tx, testId)), batch.weights);
  const reports = chooseReportKeys(test, parts, batch.reports.length > 0 ? batch.reports : undefined);
  const { assembly, contentType } = formats[format];
  const bytes = context.threads.assemble(
    assembly,
    await sharedPart(context, test, parts, reports),
    people(context, parts, batch, signal),
  );

  const file = {
    partnerId,
    customerId,
    seatIds,
    contentType,
    purpose: 'reportBatch',
    name: fileNameFor(fileReader(parts, reports), `検査結果_${test.name}.${format}`),
    content: Readable.from(bytes, { objectMode: false }),
    expiresAt: new Date(context.now().getTime() + lifeMs),
  };
  await storeFile(context, file, async (tx, fileId) => {
    await advance(context, tx, batch, { state: 'done', done: total, fileId, reports });
    // The outputs are counted at the end, so that a job that is cancelled or fails uses none of the cap.
    await recordOutput(tx, orNotFound(await findTest(tx, testId)), seatIds, context.now());
  });
}

function failureOf(error: unknown): BatchFailure {
  if (!(error instanceof Problem)) return 'error';
  return error.body.code === 'storage_quota_exceeded' ? 'storageFull' : 'refused';
}

export async function renderBatch(
  services: Services,
  { batchId, actor }: BatchOrder,
  attempt: Attempt,
): Promise<void> {
  const context: ActorServices = { ...services, transaction: (work) => services.db.as(actor, work) };
  const batch = await context.transaction((tx) => beginRun(tx, batchId, context.now()));
  if (!batch) return;

  try {
    await render(context, batch, attempt.signal);
  } catch (error) {
    if (error instanceof Superseded) return;
    const isRefusal = error instanceof Problem;
    if (isRefusal || attempt.isLast) {
      const failure = failureOf(error);
      await context.transaction((tx) =>
        updateLiveBatch(tx, batch, { state: 'failed', failure, updatedAt: context.now() }),
      );
    }
    if (!isRefusal) throw error;
  }
}
