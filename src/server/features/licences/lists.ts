import type { Reply } from '../../../contract/call.ts';
import type { LedgerEntry, LedgerFilter, licenceCalls } from '../../../contract/licences.ts';
import type { Page, Paging, TimeOrder } from '../../../contract/paging.ts';
import { byteOrderMark, type Cell, csvLines, csvType } from '../../../documents/csv/write-csv.ts';
import { executionSheet } from '../../../documents/exports/execution-sheet.ts';
import { workbookType } from '../../../documents/xlsx/write-workbook.ts';
import { kindLabels, reasonLabels } from '../../../domain/licences/entries.ts';
import { formatDateTime, toTokyoIso } from '../../../domain/time/tokyo.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Download } from '../../platform/http/download.ts';
import type { Query } from '../../platform/http/route.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import { spool } from '../../platform/storage/spool.ts';
import { findCustomer, findPartner } from '../companies/queries.ts';
import {
  listCustomersByName,
  listEntriesBefore,
  listExecutions,
  pageEntries,
  pageExecutions,
  type StoredEntry,
  sumExecutions,
} from './list-queries.ts';

const exportPageSize = 1000;

const csvColumns: Record<string, (entry: StoredEntry) => Cell> = {
  日時: (entry) => formatDateTime(entry.createdAt),
  パートナー: (entry) => entry.partnerName,
  顧客: (entry) => entry.customerName,
  検査名: (entry) => entry.testName,
  検査種別: (entry) => entry.code,
  区分: (entry) => kindLabels[entry.kind],
  数量: (entry) => entry.quantity,
  理由: (entry) => reasonLabels[entry.reason],
  操作者: (entry) => entry.accountName,
};

export async function listLedger(
  context: StaffContext,
  query: LedgerFilter & Paging & TimeOrder,
): Promise<Page<LedgerEntry>> {
  const page = await context.transaction((tx) => pageEntries(tx, query));
  const items = page.items.map((entry) => ({
    ...entry,
    id: String(entry.id),
    createdAt: toTokyoIso(entry.createdAt),
  }));
  return { items, total: page.total };
}

async function* ledgerCsv(context: StaffContext, filter: LedgerFilter): AsyncGenerator<string> {
  yield byteOrderMark + csvLines([Object.keys(csvColumns)]);
  for (let before = Number.MAX_SAFE_INTEGER; ; ) {
    const entries = await context.transaction((tx) => listEntriesBefore(tx, filter, before, exportPageSize));
    const last = entries.at(-1);
    if (!last) return;
    yield csvLines(entries.map((entry) => Object.values(csvColumns).map((cell) => cell(entry))));
    before = last.id;
  }
}

export async function downloadLedgerCsv(context: StaffContext, filter: LedgerFilter): Promise<Download> {
  await context.transaction((tx) => context.audit(tx, {}));
  return {
    contentType: csvType,
    content: await spool(ledgerCsv(context, filter)),
    fileName: 'ライセンス一覧.csv',
  };
}

type Calls = typeof licenceCalls;

export function listExecutionCounts(
  context: StaffContext,
  partnerId: string,
  query: Query<Calls['listExecutionCounts']>,
): Promise<Reply<Calls['listExecutionCounts']>> {
  return context.transaction(async (tx) => {
    orNotFound(await findPartner(tx, partnerId));
    if (query.customerId) orNotFound(await findCustomer(tx, query.customerId));

    const filter = { ...query, partnerId };
    return { ...(await pageExecutions(tx, filter)), sums: await sumExecutions(tx, filter) };
  });
}

export async function downloadExecutionCounts(
  context: StaffContext,
  partnerId: string,
  query: Query<Calls['downloadExecutionCounts']>,
): Promise<Download> {
  const counts = await context.transaction(async (tx) => {
    const partner = orNotFound(await findPartner(tx, partnerId));
    const customer = query.customerId ? orNotFound(await findCustomer(tx, query.customerId)) : undefined;
    await context.audit(tx, { partnerId });
    const executions = await listExecutions(tx, { ...query, partnerId });
    return { ...query, partnerName: partner.name, customerName: customer?.name, executions };
  });

  const { sheet, rows } = executionSheet(counts);
  return {
    contentType: workbookType,
    content: await spool(context.threads.assemble('writeWorkbook', sheet, [rows])),
    fileName: `実施件数_${counts.partnerName}.xlsx`,
  };
}

export function listCustomerNames(
  context: StaffContext,
  partnerId: string,
): Promise<Reply<Calls['listCustomerNames']>> {
  return context.transaction(async (tx) => {
    orNotFound(await findPartner(tx, partnerId));
    return { items: await listCustomersByName(tx, partnerId) };
  });
}
