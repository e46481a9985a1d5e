import type { Reply } from '../../../contract/call.ts';
import type { invoiceCalls } from '../../../contract/invoices.ts';
import { Problem } from '../../../contract/problems.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Body, Query } from '../../platform/http/route.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import { findPartner } from '../companies/queries.ts';
import { chooseInstrument } from '../instruments/operations.ts';
import { listCurrent } from '../instruments/queries.ts';
import { lockInvoicing } from './queries.ts';
import {
  pagePriceLists,
  readIssuer,
  settleEarlierPrices,
  settleEarlierRates,
  storeIssuer,
  storePrices,
} from './terms-queries.ts';

type Calls = typeof invoiceCalls;

export function getIssuer(context: StaffContext): Promise<Reply<Calls['getIssuer']>> {
  return context.transaction(readIssuer);
}

export function saveIssuer(
  context: StaffContext,
  { version, appliesToUnbilled, ...issuer }: Body<Calls['saveIssuer']>,
): Promise<{ version: number }> {
  return context.transaction(async (tx) => {
    await lockInvoicing(tx);
    const isNewRate = (await readIssuer(tx)).issuer?.taxRate !== issuer.taxRate;
    if (isNewRate || appliesToUnbilled) await settleEarlierRates(tx, appliesToUnbilled === false);
    const stored = await storeIssuer(tx, issuer, version);
    if (!stored) throw new Problem('edit_conflict');
    await context.audit(tx, {});
    return stored;
  });
}

export function listPrices(
  context: StaffContext,
  query: Query<Calls['listPrices']>,
): Promise<Reply<Calls['listPrices']>> {
  return context.transaction((tx) => pagePriceLists(tx, query));
}

export function savePrices(
  context: StaffContext,
  partnerId: string,
  { appliesToUnbilled = true, ...list }: Body<Calls['savePrices']>,
): Promise<void> {
  return context.transaction(async (tx) => {
    orNotFound(await findPartner(tx, partnerId));
    const catalogue = await listCurrent(tx);
    for (const code of Object.keys(list.prices)) chooseInstrument(catalogue, code, `prices.${code}`);

    await lockInvoicing(tx);
    await settleEarlierPrices(tx, partnerId, !appliesToUnbilled);
    if (!(await storePrices(tx, { ...list, partnerId }))) throw new Problem('edit_conflict');
    await context.audit(tx, { partnerId });
  });
}
