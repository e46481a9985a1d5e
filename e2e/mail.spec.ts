import { expect } from '@playwright/test';
import { uniqueId } from './support/api.ts';
import { expectAccessible, test } from './support/fixtures.ts';
import { button, field, link, row, signInAsStaff } from './support/staff.ts';

test('without a mail server, a test mail is kept in the outbox and the screen says so', async ({ page }) => {
  const address = `${uniqueId()}@example.com`;
  await signInAsStaff(page, 'admin');
  await link(page, 'メール送信箱').click();
  await expect(page.getByText('メールは送信されていません')).toBeVisible();

  await button(page, 'テストメールを送る').click();
  await field(page, '宛先のメールアドレス').fill(address);
  await button(page, '送信').click();
  await expect(page.getByText('送信していません。')).toBeVisible();
  await expect(row(page, address)).toContainText('未送信');
  await expectAccessible(page);

  await button(row(page, address), '本文を読む').click();
  await expect(page.getByRole('dialog')).toContainText('からのテストメールです。');
});

test('waiting mail is followed until it is sent, without reading the audited list again', async ({
  page,
}) => {
  // This server has no SMTP_URL, so the two replies are staged.
  const [id, recipient, at] = [crypto.randomUUID(), 'hanako@example.com', '2027-03-01T10:00:00+09:00'];
  const refusal = { failure: 'sender', cause: 'EENVELOPE 553' };
  const waiting = { id, state: 'queued', attempts: 3, ...refusal };
  const listed = { ...waiting, recipient, subject: '件名', body: null, createdAt: at, expiresAt: at };
  const held = { count: 1, ...refusal };
  let progress: object = { items: [waiting], held };
  let listings = 0;
  await page.route(/\/mails\?/, (route) => {
    listings += 1;
    return route.fulfill({ json: { items: [listed], total: 1, sendsMail: true, held } });
  });
  await page.route(`**/mails/progress?ids=${id}`, (route) => route.fulfill({ json: progress }));

  await signInAsStaff(page, 'admin');
  const firstProgress = page.waitForResponse(/\/mails\/progress/);
  await link(page, 'メール送信箱').click();
  await firstProgress;
  await expect(row(page, recipient)).toContainText('送信待ち');
  await expect(page.getByText('MAIL_FROM')).toBeVisible();

  progress = { items: [{ id, state: 'sent', attempts: 4, failure: null, cause: null }], held: null };
  await expect(row(page, recipient)).toContainText('送信済');
  await expect(page.getByText('MAIL_FROM')).toBeHidden();
  expect(listings).toBe(1);
});
