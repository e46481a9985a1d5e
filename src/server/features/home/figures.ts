import type { MonthFigures } from '../../../contract/home.ts';
import { can } from '../../../domain/access/abilities.ts';
import { chartedMonths } from '../../../domain/home/limits.ts';
import { monthAfter, monthOf } from '../../../domain/invoices/months.ts';
import { tokyoDate } from '../../../domain/time/tokyo.ts';
import type { StaffContext } from '../../platform/context.ts';
import { sumInvoicesByMonth, sumPurchasesByMonth, sumUsageByMonth } from './figure-queries.ts';

export function getMonthlyFigures(context: StaffContext): Promise<{ months: MonthFigures[] }> {
  const { actor } = context;
  const firstMonth = monthAfter(monthOf(tokyoDate(context.now())), 1 - chartedMonths);

  return context.transaction(async (tx) => {
    const usage = await sumUsageByMonth(tx, actor, firstMonth);
    const purchases = can(actor, 'licences.read') ? await sumPurchasesByMonth(tx, firstMonth) : null;
    const invoices = can(actor, 'invoices.read') ? await sumInvoicesByMonth(tx, firstMonth) : null;

    function figuresOf(month: string): MonthFigures {
      const isOfMonth = (row: { month: string }): boolean => row.month === month;
      return {
        month,
        finishedCount: usage.find(isOfMonth)?.finishedCount ?? 0,
        reservedCount: usage.find(isOfMonth)?.reservedCount ?? 0,
        purchasedCount: purchases && (purchases.find(isOfMonth)?.sum ?? 0),
        invoicedYen: invoices && (invoices.find(isOfMonth)?.sum ?? 0),
      };
    }

    return {
      months: Array.from({ length: chartedMonths }, (_, index) => figuresOf(monthAfter(firstMonth, index))),
    };
  });
}
