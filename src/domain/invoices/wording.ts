import { formatCount } from '../japanese/counts.ts';
import { formatDate } from '../time/tokyo.ts';
import type { InvoiceContent, Line } from './invoice.ts';

// The wording that an invoice's screen, PDF and CSV share.

export function formatInvoiceNumber(number: number): string {
  return `INV-${String(number).padStart(6, '0')}`;
}

export function formatYen(yen: number): string {
  return `${formatCount(yen)}円`;
}

export function invoiceTitle({ lines }: InvoiceContent): string {
  if (!lines.some((line) => line.refunds)) return '請求書';
  return lines.every((line) => line.refunds) ? '返還請求書' : '請求書 兼 返還請求書';
}

/** A negative total is money that the issuer owes, so it is labelled as a refund. */
export function amountDue({ total }: InvoiceContent): { label: string; value: string } {
  return { label: total < 0 ? 'ご返金額（税込）' : 'ご請求金額（税込）', value: formatYen(Math.abs(total)) };
}

export function describeLine({ name, refunds }: Line, separator = ''): string {
  if (!refunds) return `${name} ライセンス`;
  return `${name} ライセンスの返還${separator}（${formatDate(refunds.date)} 購入分）`;
}

export function addressLines({ postcode, address }: InvoiceContent['recipient']): string[] {
  return [postcode && `〒${postcode}`, address].filter(Boolean);
}

export function replacementNote({ replaces }: InvoiceContent): string {
  if (replaces.length === 0) return '';
  return `無効とした ${replaces.map(formatInvoiceNumber).join('、')} に代わるものです。`;
}
