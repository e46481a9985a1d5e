import type { Reply } from '../../../contract/call.ts';
import type { licenceCalls } from '../../../contract/licences.ts';
import { executionSheet } from '../../../documents/exports/execution-sheet.ts';
import { workbookType } from '../../../documents/xlsx/write-workbook.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Download } from '../../platform/http/download.ts';
import type { Query } from '../../platform/http/route.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import { spool } from '../../platform/storage/spool.ts';
import { findCustomer, findPartner } from '../companies/queries.ts';
import { listCustomersByName, listExecutions, pageExecutions, sumExecutions } from './list-queries.ts';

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
