import type { User } from '../../../contract/accounts.ts';
import type { MonthFigures } from '../../../contract/home.ts';
import { formatMonth, lastDayOf } from '../../../domain/invoices/months.ts';
import { formatYen } from '../../../domain/invoices/wording.ts';
import type { Bar } from '../../ui/charts/bar-chart.tsx';
import { invoicePaths } from '../invoices/paths.ts';
import { licencePaths } from '../licences/paths.ts';
import { figures, home } from './messages.ts';

/** One of the figures that the home page follows from month to month. */
export interface Series {
  key: Exclude<keyof MonthFigures, 'month'>;
  name: string;
  note: string;
  format: (value: number) => string;
  /** The screen that lists what a month's figure adds up, where the user has one. */
  source: (month: string) => string | undefined;
}

const daysOf = (month: string): string => `from=${month}-01&to=${lastDayOf(month)}`;

/** The figures that the user may see, named as they look from the user's side of the trade. */
export function seriesFor({ role, partnerId, abilities }: User): Series[] {
  const { names, notes } = figures;
  const isAdmin = role === 'admin';
  const ownId = role === 'partner' ? partnerId : null;
  const ledger = (kind: string, month: string): string | undefined =>
    isAdmin ? `${licencePaths.ledger}?kind=${kind}&${daysOf(month)}` : undefined;

  const finished: Series = {
    key: 'finishedCount',
    name: names.finished,
    note: notes.finished,
    format: home.things,
    source: (month) =>
      ownId ? `${licencePaths.executionCounts(ownId)}?${daysOf(month)}` : ledger('use', month),
  };
  const reserved: Series = {
    key: 'reservedCount',
    name: names.reserved,
    note: notes.reserved,
    format: home.things,
    source: (month) => ledger('reserve', month),
  };
  const purchased: Series = {
    key: 'purchasedCount',
    name: isAdmin ? names.sold : names.purchased,
    note: notes.purchased,
    format: home.things,
    source: (month) => ledger('purchase', month),
  };
  const invoiced: Series = {
    key: 'invoicedYen',
    name: isAdmin ? names.sales : names.invoiced,
    note: notes.invoiced,
    format: formatYen,
    source: (month) => (ownId ? invoicePaths.ofPartner(ownId) : invoicePaths.month(month)),
  };

  return [
    finished,
    reserved,
    ...(abilities.includes('licences.read') ? [purchased] : []),
    ...(abilities.includes('invoices.read') ? [invoiced] : []),
  ];
}

export function barsOf({ key, format }: Series, months: MonthFigures[]): Bar[] {
  return months.map(({ month, [key]: value }) => ({
    label: figures.shortMonth(month),
    value: value ?? 0,
    title: `${formatMonth(month)} ${format(value ?? 0)}`,
  }));
}
