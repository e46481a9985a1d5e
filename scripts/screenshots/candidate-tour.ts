import type { Page } from '@playwright/test';
import { type Call, type Reply, type Request, urlOf } from '../../src/contract/call.ts';
import { calls } from '../../src/contract/calls.ts';
import { capture, press, type } from './camera.ts';

/** The exam address and an unused ID of the signed-in customer's newest test. */
export async function findFreeSeat(staff: Page): Promise<{ path: string; loginId: string }> {
  async function get<C extends Call>(call: C, request: Request<C> & object): Promise<Reply<C>> {
    return (await staff.request.get(urlOf(call, request), { failOnStatusCode: true })).json();
  }
  const { user } = await get(calls.getSession, {});
  const tests = await get(calls.listTests, { params: { id: user?.customerId ?? '' } });
  const params = { id: tests.items[0]?.id ?? '' };
  const { url } = await get(calls.getSlips, { params, query: { dryRun: 'true' } });
  const { items } = await get(calls.listExaminees, { params, query: { status: 'notStarted' } });
  return {
    path: `/exam${new URL(url).search}`,
    loginId: items.find(({ birthDate }) => !birthDate)?.loginId ?? '',
  };
}

export async function candidateTour(
  page: Page,
  { path, loginId }: { path: string; loginId: string },
): Promise<Record<'signIn' | 'menu' | 'questions', Buffer>> {
  await page.goto(path);
  await type(page, 'ID', loginId);
  await type(page, '生年月日', '2004/04/02');
  const signIn = await capture(page, '案内にあるID');
  await press(page, 'button', 'ログイン');
  await press(page, 'button', '登録してログイン');

  const names = { 姓: '架空', 名: '三咲', 姓かな: 'かくう', 名かな: 'みさき' };
  for (const [label, text] of Object.entries(names)) await type(page, label, text);
  await page.getByRole('checkbox', { name: '同意します' }).check();
  await press(page, 'button', '次へ');
  const menu = await capture(page, '残りの検査は');

  await press(page, 'button', /PFS/);
  await press(page, 'button', '検査を開始する');
  await page.getByRole('radio').nth(1).check();
  await page.evaluate(() => scrollTo(0, 0));
  return { signIn, menu, questions: await capture(page, '保存済み') };
}
