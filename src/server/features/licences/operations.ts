import type { Reply } from '../../../contract/call.ts';
import type { licenceCalls, Stock } from '../../../contract/licences.ts';
import { withStockCounts } from '../../../domain/licences/counts.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import type { Body } from '../../platform/http/route.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import { findPartner } from '../companies/queries.ts';
import { checkOrder } from '../instruments/operations.ts';
import { listCurrent } from '../instruments/queries.ts';
import { recordPurchases } from './ledger.ts';
import { listStock, tallyRunningSittings } from './queries.ts';

async function readStock(tx: Sql, partnerId: string): Promise<Stock> {
  const stock = await listStock(tx, partnerId);
  const catalogue = (await listCurrent(tx)).filter(
    ({ pack, isRetired }) => !isRetired || stock.some((row) => row.code === pack.code),
  );
  const items = catalogue.map(({ pack: { code, name } }) => {
    const { purchased = 0, reserved = 0, finished = 0 } = stock.find((row) => row.code === code) ?? {};
    return withStockCounts({
      code,
      name,
      purchasedCount: purchased,
      reservedCount: reserved,
      finishedCount: finished,
    });
  });
  return { items };
}

export function getStock(context: StaffContext, partnerId: string): Promise<Stock> {
  return context.transaction(async (tx) => {
    orNotFound(await findPartner(tx, partnerId));
    return readStock(tx, partnerId);
  });
}

export function countRunningSittings(
  context: StaffContext,
  partnerId: string,
): Promise<Reply<typeof licenceCalls.countRunningSittings>> {
  return context.transaction(async (tx) => {
    orNotFound(await findPartner(tx, partnerId));
    return { items: await tallyRunningSittings(tx, partnerId) };
  });
}

export function purchaseLicences(
  context: StaffContext,
  partnerId: string,
  order: Body<typeof licenceCalls.purchaseLicences>,
): Promise<Stock> {
  return context.transaction(async (tx) => {
    orNotFound(await findPartner(tx, partnerId));
    checkOrder(await listCurrent(tx), order, 'code');
    await recordPurchases(context, tx, partnerId, [order]);
    await context.audit(tx, { partnerId });
    return readStock(tx, partnerId);
  });
}
