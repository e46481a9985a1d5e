import { type Insertable, type Selectable, sql, type Updateable } from 'kysely';
import type { Page, Paging, Sort } from '../../../contract/paging.ts';
import { type BatchState, batchStates, maxSmallBatch } from '../../../domain/reports/batches.ts';
import { contains, isOneOf } from '../../platform/database/conditions.ts';
import { nameOrder, readPage, sortedBy } from '../../platform/database/paging.ts';
import type { Sql, Tables } from '../../platform/database/tables.ts';

export type StoredBatch = Selectable<Tables['reportBatches']>;

export type ListedBatch = Omit<
  StoredBatch,
  'seatIds' | 'weights' | 'position' | 'partnerId' | 'accountId' | 'run' | 'fileId' | 'namesVersion'
> & {
  testName: string;
  customerName: string;
  partnerName: string;
  requestedBy: string | null;
  jobsAhead: number;
  size: number | null;
  expiresAt: Date | null;
};

const liveStates: BatchState[] = ['queued', 'running'];

export function insertBatch(tx: Sql, batch: Insertable<Tables['reportBatches']>): Promise<{ id: string }> {
  return tx.insertInto('reportBatches').values(batch).returning('id').executeTakeFirstOrThrow();
}

/** What a job was asked to make. */
export type BatchContent = Pick<StoredBatch, 'format' | 'seatIds' | 'reports' | 'weights'>;

export function listLiveBatches(tx: Sql, testId: string): Promise<BatchContent[]> {
  return tx
    .selectFrom('reportBatches')
    .select(['format', 'seatIds', 'reports', 'weights'])
    .where('testId', '=', testId)
    .where('state', 'in', liveStates)
    .execute();
}

export function findBatch(tx: Sql, id: string): Promise<StoredBatch | undefined> {
  return tx.selectFrom('reportBatches').selectAll().where('id', '=', id).executeTakeFirst();
}

const orders = {
  createdAt: sql`batch.position`,
  state: sql`array_position(${batchStates}::text[], batch.state)`,
  testName: nameOrder('tests.name'),
  customerName: nameOrder('customers.name'),
  format: sql`batch.format`,
  total: sql`batch.total`,
  endedAt: sql`case when batch.state <> all(${liveStates}::text[]) then batch.updated_at end`,
};

export type BatchFilter = Paging &
  Partial<Sort<keyof typeof orders>> & { id?: string; testId?: string; state?: BatchState; search?: string };

const jobsAhead = sql<number>`(
  select count(*) from report_batches earlier
  where batch.state = 'queued' and earlier.state in ('queued', 'running')
    and earlier.customer_id = batch.customer_id and earlier.position < batch.position
    and (earlier.total <= ${maxSmallBatch}) = (batch.total <= ${maxSmallBatch})
)`;

export function pageBatches(tx: Sql, filter: BatchFilter): Promise<Page<ListedBatch>> {
  const { id, testId, state, search = '', sort = 'createdAt', order, ...paging } = filter;
  const batches = tx
    .selectFrom('reportBatches as batch')
    .innerJoin('tests', 'tests.id', 'batch.testId')
    .innerJoin('customers', 'customers.id', 'batch.customerId')
    .innerJoin('partners', 'partners.id', 'batch.partnerId')
    .leftJoin('storedFiles as file', 'file.id', 'batch.fileId')
    .select(['batch.id', 'batch.testId', 'batch.customerId', 'batch.format', 'batch.state', 'batch.failure'])
    .select(['batch.done', 'batch.total', 'batch.createdAt', 'batch.startedAt', 'batch.updatedAt'])
    .select(['tests.name as testName', 'customers.name as customerName', 'partners.name as partnerName'])
    .select(sql<string | null>`name_then(batch.account_id, batch.names_version)`.as('requestedBy'))
    .select(['batch.reports', jobsAhead.as('jobsAhead'), 'file.size', 'file.expiresAt'])
    .where((eb) => eb.and({ 'batch.id': id, 'batch.testId': testId, 'batch.state': state }))
    .where(contains(search, 'tests.name', 'customers.name', 'partners.name'))
    .orderBy(sql`${sortedBy({ sort, order }, orders)} nulls last`)
    .orderBy('batch.position', 'desc');
  return readPage(batches, paging);
}

/** A rating part that ran out of time ends without a score, and there is nothing to report. */
const hasResult = sql<boolean>`exists (
  select from sittings join results on results.sitting_id = sittings.id
  where sittings.seat_id = seats.id and sittings.is_current
  -- Seat by seat, through the indexes, even when a fresh test has no statistics.
  offset 0
)`;

/** The seats of a test that finished with a result, by number: all of them, or those among `chosen`. */
export async function listFinishedSeatIds(tx: Sql, testId: string, chosen?: string[]): Promise<string[]> {
  const seats = await tx
    .selectFrom('seats')
    .select('id')
    .where('testId', '=', testId)
    .where('status', '=', 'finished')
    .where('erasedAt', 'is', null)
    .$if(chosen !== undefined, (query) => query.where(isOneOf('id', chosen ?? [])))
    .where(hasResult)
    .orderBy('number')
    .execute();
  return seats.map((seat) => seat.id);
}

/** Starts a new run from the first person. Returns undefined when the job has ended or was cancelled. */
export function beginRun(tx: Sql, id: string, now: Date): Promise<StoredBatch | undefined> {
  return tx
    .updateTable('reportBatches')
    .set((eb) => ({ state: 'running', run: eb('run', '+', 1), done: 0, startedAt: now, updatedAt: now }))
    .where('id', '=', id)
    .where('state', 'in', liveStates)
    .returningAll()
    .executeTakeFirst();
}

/** Returns false and writes nothing when the job has ended or, given `run`, when a later run has taken it over. */
export async function updateLiveBatch(
  tx: Sql,
  { id, run }: { id: string; run?: number },
  changes: Updateable<Tables['reportBatches']> & { updatedAt: Date },
): Promise<boolean> {
  const { numUpdatedRows } = await tx
    .updateTable('reportBatches')
    .set(changes)
    .where((eb) => eb.and({ id, run }))
    .where('state', 'in', liveStates)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}

export async function failBatchesSilentSince(db: Sql, since: Date, now: Date): Promise<void> {
  await db
    .updateTable('reportBatches')
    .set({ state: 'failed', failure: 'error', updatedAt: now })
    .where('state', '=', 'running')
    .where('updatedAt', '<', since)
    .execute();
}

/** Cancels the test's live jobs, or with `seatIds` only those that hold one of these seats. */
export async function cancelLiveBatches(
  tx: Sql,
  testId: string,
  now: Date,
  seatIds?: string[],
): Promise<void> {
  await tx
    .updateTable('reportBatches')
    .set({ state: 'failed', failure: 'cancelled', updatedAt: now })
    .where('testId', '=', testId)
    .where('state', 'in', liveStates)
    .$if(seatIds !== undefined, (query) => query.where(sql<boolean>`seat_ids && ${seatIds}::uuid[]`))
    .execute();
}

export type OutdatedFilter = {
  testId?: string;
  customerId?: string;
  seatIds?: string[];
  /** A report's key. A job without `reports` prints the default ones, so it may hold any. */
  report?: string;
} & ({ testId: string } | { customerId: string });

/** Marks live jobs and kept files in one statement, so that a job which ends meanwhile is caught as one or the other. */
export function markOutdated(
  tx: Sql,
  { testId, customerId, seatIds, report }: OutdatedFilter,
): Promise<{ fileId: string | null }[]> {
  return tx
    .updateTable('reportBatches')
    .set({ state: 'failed', failure: 'outdated' })
    .where((eb) => eb.and({ testId, customerId }))
    .$if(report !== undefined, (query) =>
      query.where(sql<boolean>`(${report} = any(reports) or reports = '{}')`),
    )
    .where((eb) => eb('state', 'in', liveStates).or('fileId', 'is not', null))
    .$if(seatIds !== undefined, (query) => query.where(sql<boolean>`seat_ids && ${seatIds}::uuid[]`))
    .returning('fileId')
    .execute();
}
