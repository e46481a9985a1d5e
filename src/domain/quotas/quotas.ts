import type { Owner } from '../access/tenants.ts';
import { formatSize, gigabyte, kilobyte } from '../files/size.ts';
import { formatCount } from '../japanese/counts.ts';

/** Storage is counted in bytes. The others are counted in mails, for each day in Tokyo. */
export const quotaKinds = ['storage', 'examineeMails', 'sampleMails', 'noticeMails'] as const;
export type QuotaKind = (typeof quotaKinds)[number];
export type MailQuotaKind = Exclude<QuotaKind, 'storage'>;

/** Password-reset mails are counted apart, under a limit as high as that for notices. */
export type DailyKind = MailQuotaKind | 'resetMails' | 'withdrawals';
export type CountedKind = QuotaKind | DailyKind;

export const quotaLabels: Record<QuotaKind, string> = {
  storage: 'ファイルの保存容量',
  examineeMails: '案内・リマインドメール',
  sampleMails: 'メールのテスト送信',
  noticeMails: '担当者への通知メール',
};

// A partner's quota covers its customers too, because it can make as many customers as it likes.
export const defaultLimits: Record<'customer' | 'partner', Record<QuotaKind, number>> = {
  customer: { storage: 20 * gigabyte, examineeMails: 50_000, sampleMails: 100, noticeMails: 200 },
  partner: { storage: 200 * gigabyte, examineeMails: 200_000, sampleMails: 500, noticeMails: 1000 },
};

export function defaultLimit({ customerId }: Owner, kind: QuotaKind): number {
  return defaultLimits[customerId ? 'customer' : 'partner'][kind];
}

/** Limits the seats a day whose ID, person or details are withdrawn in bulk, since the journal keeps each for ever. */
export function withdrawalLimit({ customerId }: Owner): number {
  return customerId ? 30_000 : 150_000;
}

/** Every file counts as at least this many bytes, so the quota also limits the number of files. */
export const minCountedSize = 64 * kilobyte;

export function formatAmount(kind: QuotaKind, amount: number): string {
  return kind === 'storage' ? formatSize(amount) : `${formatCount(amount)}通`;
}
