import { expect } from '@playwright/test';
import { calls } from '../src/contract/calls.ts';
import { makeCustomer, makePartner } from './support/api.ts';
import { expectAccessible, test } from './support/fixtures.ts';
import { button, download, link, row, signInAsStaff } from './support/staff.ts';

const name = '説明会資料（第２回）.pdf';
const content = Buffer.from('架空の資料');

const choose = (page, buffer = content) =>
  page.getByLabel('ファイル', { exact: true }).setInputFiles({ name, mimeType: 'application/pdf', buffer });

async function upload(page) {
  await choose(page);
  await button(page, 'アップロード').click();
  await expect(page.getByText('登録を行いました。')).toBeVisible();
  await expect(row(page, name)).toContainText('未開封');
}

test('the admin attaches a file, and the partner opens it', async ({ page }) => {
  const partner = await makePartner();
  await signInAsStaff(page, 'admin', `/uploadView/${partner.id}`);
  await button(page, 'ファイルを送る').click();
  await upload(page);
  await expectAccessible(page);

  await signInAsStaff(page, partner.loginId);
  await link(page, 'ダウンロード').click();
  await expect(page).toHaveURL(`/customerDown/${partner.id}`);
  await expect(row(page, name)).toContainText('システム管理者');
  expect(await download(page, link(page, name))).toEqual({ name, bytes: content });
  await expect(row(page, name)).toContainText('開封済み');
  await expectAccessible(page);
});

test('a partner attaches a file for a customer, checks it and deletes it', async ({ page }) => {
  const customer = await makeCustomer();
  await signInAsStaff(page, customer.partner.loginId, `/uploadView/${customer.partner.id}/${customer.id}`);
  await button(page, 'ファイルを送る').click();
  await upload(page);

  await download(page, link(page, name));
  await page.reload();
  await expect(row(page, name)).toContainText('未開封');

  await button(page, `${name} を削除`).click();
  await expect(page.getByRole('dialog')).toContainText(name);
  await button(page.getByRole('dialog'), '削除').click();
  await expect(page.getByText('削除を行いました。')).toBeVisible();
  await expect(page.getByText('ファイルはまだありません')).toBeVisible();
});

test('a customer sends a file to its partner, after two that cannot be sent', async ({ page }) => {
  const customer = await makeCustomer();
  await page.setViewportSize({ width: 360, height: 740 });
  await signInAsStaff(page, customer.loginId);
  await button(page, '検査メニュー').click();
  await link(page, 'ダウンロード').click();
  await expect(page).toHaveURL(`/testLists/${customer.id}/download`);
  const posts = [];
  page.on('request', (request) => request.method() === 'POST' && posts.push(request));

  await button(page, 'ファイルを送る').click();
  await button(page, 'アップロード').click();
  await expect(page.getByRole('alert')).toContainText('ファイルが選択されていない');
  await choose(page, Buffer.alloc(calls.attachToCustomer.upload.maxBytes + 1));
  await button(page, 'アップロード').click();
  await expect(page.getByRole('alert')).toContainText('上限の20MBを超えています');
  await expectAccessible(page);

  await upload(page);
  expect(posts).toHaveLength(1);
  const { items } = await customer.partner.api(calls.listPartnerAttachments, { params: customer.partner });
  expect(items).toMatchObject([{ name, senderName: customer.name }]);
});

test('an uploaded page or drawing is saved, and never runs in our origin', async ({ page }) => {
  const customer = await makeCustomer();
  const script = '<script>localStorage.setItem("ran", "yes")</script>';
  const files = [
    new File([`<!doctype html>${script}`], 'page.html', { type: 'text/html' }),
    new File([`<svg xmlns="http://www.w3.org/2000/svg">${script}</svg>`], 'drawing.svg', {
      type: 'image/svg+xml',
    }),
  ];
  for (const file of files) await customer.partner.api(calls.attachToCustomer, { params: customer, file });
  await signInAsStaff(page, customer.loginId);
  await link(page, 'ダウンロード').click();

  for (const file of files) {
    const saved = await download(page, link(page, file.name));
    expect({ name: saved.name, text: String(saved.bytes) }).toEqual({
      name: file.name,
      text: await file.text(),
    });
  }
  await expect(page).toHaveURL(`/testLists/${customer.id}/download`);
  expect(await page.evaluate(() => localStorage.getItem('ran'))).toBeNull();
});
