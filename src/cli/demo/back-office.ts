import { calls } from '../../contract/calls.ts';
import { lastDayOf, monthAfter, monthOf } from '../../domain/invoices/months.ts';
import { tokyoDate, tokyoInstant } from '../../domain/time/tokyo.ts';
import type { Client } from '../../server/in-process-client.ts';
import { dayFromToday, type Stage, type Step, signInAt } from './stage.ts';

// The publisher, its prices and its news are invented. The number merely has the right check digit.

const issuer = {
  name: 'もちあじ検査出版（架空）',
  postcode: '100-0001',
  address: '東京都千代田区架空1-2-3',
  registrationNumber: 'T9999999999999',
  bankAccount: '架空銀行 本店 普通 0000000',
  dueMonths: 1,
  taxRate: 10,
  note: 'デモ用の請求書です。お支払いは不要です。',
};

const prices = { PFS: 1500, 'BA-J3': 1500, BIG5: 1200, BMS: 1000, EQ: 900, NLP: 600, BRAND: 600 };

/** The PFS licences that each partner bought in each past month, the oldest first. */
const monthlyPurchases = [40, 70, 50, 30, 40, 60, 50, 80, 70, 90, 120];

const news = [
  {
    daysAgo: 20,
    audience: 'partners',
    title: '請求書の発行について（架空）',
    body: '請求書は、ライセンスをご購入いただいた月の末日に発行します。PDFとCSVでダウンロードできます。',
  },
  {
    daysAgo: 2,
    audience: 'everyone',
    title: 'デモ環境へようこそ',
    body: '企業と人物はすべて架空で、回答はシミュレーションです。\n自由に登録や変更をお試しください。終了するとデータは消えます。',
  },
] as const;

export async function seedTerms(admin: Client, partnerIds: string[]): Promise<void> {
  await admin.call(calls.saveIssuer, { body: { ...issuer, version: 0 } });
  for (const id of partnerIds) {
    await admin.call(calls.savePrices, { params: { id }, body: { prices, version: 0 } });
  }
}

/** The opening purchases and those of past months are invoiced. This month's wait as drafts. */
export function billingSteps(stage: Stage, partnerIds: string[], openedAt: Date): Step[] {
  const forEachPartner = (
    at: Date,
    act: (admin: Client, params: { id: string }) => Promise<unknown>,
  ): Step => ({
    at,
    async run() {
      const admin = await signInAt(stage, at, 'admin');
      for (const id of partnerIds) await act(admin, { id });
    },
  });
  const topUp = (at: Date, quantity: number): Step =>
    forEachPartner(at, (admin, params) =>
      admin.call(calls.purchaseLicences, { params, body: { code: 'PFS', quantity } }),
    );
  const closeMonth = (month: string): Step =>
    forEachPartner(tokyoInstant(lastDayOf(month), '17:00'), async (admin, params) => {
      const { content } = await admin.call(calls.getInvoiceDraft, { params, query: { month } });
      await admin.call(calls.issueInvoice, { params, body: { month, total: content?.total ?? 0 } });
    });

  const now = new Date();
  const pastYear = monthlyPurchases.flatMap((quantity, index) => {
    const month = monthAfter(monthOf(tokyoDate(now)), index - monthlyPurchases.length);
    return [topUp(tokyoInstant(`${month}-15`, '10:00'), quantity), closeMonth(month)];
  });
  return [closeMonth(monthOf(tokyoDate(openedAt))), ...pastYear, topUp(now, 100)];
}

export async function seedNews(stage: Stage): Promise<void> {
  for (const { daysAgo, ...item } of news) {
    const startsAt = dayFromToday(-daysAgo, '09:00');
    const admin = await signInAt(stage, startsAt, 'admin');
    await admin.call(calls.createNews, { body: { ...item, startsAt: startsAt.toISOString() } });
  }
}
