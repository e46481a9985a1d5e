import { sum } from '../arrays.ts';
import type { InvoiceContent, Line } from './invoice.ts';
import { monthOf } from './months.ts';

/** An entry of the ledger. A negative quantity is licences taken back. */
export interface Purchase extends Pick<Line, 'entryId' | 'date' | 'code' | 'name' | 'quantity'> {
  /** The price and tax rate at the time of purchase, if they were since changed for later purchases only. */
  unitPrice?: number | null;
  taxRate?: number | null;
}

/** What keeps a month from being priced. */
export type Obstacle = { kind: 'noPrice'; code: string } | { kind: 'unbilledPurchase'; month: string };

interface Ledger {
  /** All of the partner's purchases, oldest first. */
  purchases: Purchase[];
  /** The lines of the partner's invoices that are not void. */
  billed: Line[];
  prices: Record<string, number>;
  taxRate: number;
}

/** A quantity to bill, and the purchase whose price applies: its own, or the one that it refunds. */
interface Share {
  entry: Purchase;
  source: Purchase;
  quantity: number;
}

/** Lists what is not billed yet. Licences taken back are set against the latest purchases that are not refunded yet. */
function unbilledShares({ purchases, billed }: Ledger): Share[] {
  const billedIds = new Set(billed.map((line) => line.entryId));
  const lots = purchases
    .filter(({ quantity }) => quantity > 0)
    .map((source) => {
      const refunds = billed.filter((line) => line.refunds?.entryId === source.entryId);
      return { source, left: source.quantity + sum(refunds.map((line) => line.quantity)) };
    });

  const shares: Share[] = [];
  for (const entry of purchases.filter(({ entryId }) => !billedIds.has(entryId))) {
    if (entry.quantity > 0) {
      shares.push({ entry, source: entry, quantity: entry.quantity });
      continue;
    }
    const ofInstrument = lots.filter(({ source }) => source.code === entry.code);
    const earlier = ofInstrument.filter(({ source }) => source.entryId < entry.entryId);
    // A purchase that raced with the taking back can have the higher id.
    const later = ofInstrument.slice(earlier.length);

    let owed = -entry.quantity;
    for (const lot of [...earlier.reverse(), ...later]) {
      const taken = Math.min(owed, lot.left);
      if (taken === 0) continue;
      lot.left -= taken;
      owed -= taken;
      shares.push({ entry, source: lot.source, quantity: -taken });
    }
  }
  return shares;
}

function priceOf(
  source: Purchase,
  month: string,
  ledger: Ledger,
): Pick<Line, 'unitPrice' | 'taxRate'> | Obstacle {
  const billed = ledger.billed.find((line) => line.entryId === source.entryId);
  if (billed) return billed;
  if (monthOf(source.date) !== month) return { kind: 'unbilledPurchase', month: monthOf(source.date) };

  const unitPrice = source.unitPrice ?? ledger.prices[source.code];
  if (unitPrice === undefined) return { kind: 'noPrice', code: source.code };
  return { unitPrice, taxRate: source.taxRate ?? ledger.taxRate };
}

/** Prices the month's unbilled lines. A refund has the price and rate at which its purchase was billed. */
export function priceLines(month: string, ledger: Ledger): { lines: Line[]; obstacles: Obstacle[] } {
  const lines: Line[] = [];
  const obstacles: Obstacle[] = [];

  for (const { entry, source, quantity } of unbilledShares(ledger)) {
    if (monthOf(entry.date) !== month) continue;
    const price = priceOf(source, month, ledger);
    if ('kind' in price) {
      obstacles.push(price);
      continue;
    }
    const { unitPrice, taxRate } = price;
    const refunds = source === entry ? null : { entryId: source.entryId, date: source.date };
    // Adding 0 turns the -0 of a free licence's refund into 0.
    lines.push({ ...entry, quantity, unitPrice, amount: quantity * unitPrice + 0, taxRate, refunds });
  }
  return { lines, obstacles };
}

/**
 * A qualified invoice may round tax only once for each rate, never line by line. The fraction is dropped
 * towards zero, so that a full refund mirrors its purchase.
 */
export function totalsOf(lines: Pick<Line, 'amount' | 'taxRate'>[]): Pick<InvoiceContent, 'taxes' | 'total'> {
  const rates = [...new Set(lines.map((line) => line.taxRate))].sort((a, b) => b - a);
  const taxes = rates.map((taxRate) => {
    const subtotal = sum(lines.filter((line) => line.taxRate === taxRate).map((line) => line.amount));
    return { taxRate, subtotal, tax: Number((BigInt(subtotal) * BigInt(taxRate)) / 100n) };
  });
  return { taxes, total: sum(taxes.map(({ subtotal, tax }) => subtotal + tax)) };
}
