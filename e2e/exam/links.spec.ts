import { chromium, expect } from '@playwright/test';
import { calls } from '../../src/contract/calls.ts';
import { createApp } from '../../src/server/app.ts';
import { inProcessClient } from '../../src/server/in-process-client.ts';
import { readSettings } from '../../src/server/platform/settings.ts';
import { makeScratch } from '../../src/server/test-support/scratch.ts';
import { apiAs, company, daysFromNow, makeTest, password, uniqueId } from '../support/api.ts';
import { expectAccessible, test } from '../support/fixtures.ts';
import { arrangeExam, inventedPerson, phone } from './arrange.ts';
import { button, field, heading, signIn } from './steps.ts';

test.use(phone);

/** A test, and the default invitation to its one named person, who has a birth date. */
async function invite(fields = {}) {
  const made = await makeTest(fields);
  const address = `${uniqueId()}@example.com`;
  const roster = `番号,氏名,メールアドレス,生年月日\n1,架空 太郎,${address},2004/04/02\n`;
  await made.api(calls.importRoster, { params: made, file: new File([roster], 'roster.csv') });
  await made.api(calls.mailExaminees, { params: made, body: { kind: 'invitation', allowsLoopback: true } });

  const admin = await apiAs('admin');
  const mails = async () => (await admin(calls.listMails, { query: { search: address } })).items;
  await expect.poll(mails).toHaveLength(1);
  const [{ body }] = await mails();
  return { made, body, link: /^http\S+/m.exec(body)[0] };
}

test('a shared link opens whatever a mail program or a chat app put after it', async ({ page }) => {
  const { url } = await makeTest();
  for (const tail of ['.', ')', '。', '%20', '?openExternalBrowser=1', '%E3%80%8D%82']) {
    await page.goto(url + tail);
    await expect(field(page, 'ID'), tail).toBeVisible();
    await expect(page).toHaveURL(url);
  }
});

test('a mangled personal link still asks for the birth date alone, and signs in', async ({ page }) => {
  const { link } = await invite();
  for (const mangled of [
    link.replace('#', '%23'),
    link.replace('#t=', '%2523t%253D').replace('&', '&amp;'),
    link.replace('#', '?openExternalBrowser=1#'),
    link.replace(/.{12}$/, '%0D%0A$&）。'),
  ]) {
    await page.goto('about:blank');
    await page.goto(mangled);
    await field(page, '生年月日').fill('20040402');
    await expect(field(page, 'ID')).toHaveCount(0);
    await button(page, 'ログイン').click();
    await expect(heading(page, '個人情報の入力'), mangled).toBeVisible();
  }
});

for (const requiresLink of [false, true]) {
  test(`without its fragment, a mailed link asks for the code that the mail gives (requiresLink ${requiresLink})`, async ({
    page,
  }) => {
    const { body, link } = await invite({ requiresLink });
    await page.goto(link.split('#')[0]);
    const code = field(page, 'ログインコードまたはURL');
    await code.fill(link.slice(0, -1));
    await expect(field(page, 'ID')).toHaveCount(0);
    await button(page, '次へ').click();
    await expect(code).toHaveAccessibleDescription(/読み取れませんでした/);
    await expectAccessible(page);

    await code.fill(/ログインコード.*\n(.+)/.exec(body)[1]);
    await button(page, '次へ').click();
    await field(page, '生年月日').fill('20040402');
    await button(page, 'ログイン').click();
    await expect(heading(page, '個人情報の入力')).toBeVisible();
  });
}

test('someone without an ID gets from the shared page to their link', async ({ page }) => {
  const { made, link } = await invite();
  await page.goto(made.url);
  await button(page, '案内にIDがない方').click();
  await field(page, 'ログインコードまたはURL').fill(link);
  await button(page, '次へ').click();
  await expect(page.getByText('ご本人の確認のため、生年月日を入力してください。')).toBeVisible();
});

test('the 95th test on one browser leaves its cookies far below a proxy’s limit', async ({
  page,
  context,
  baseURL,
}) => {
  const earlier = Array.from({ length: 94 }, (_, index) => ({
    name: `mochiaji_exam_${String(index).padStart(20, '0')}`,
    value: 'x'.repeat(43),
    url: baseURL,
  }));
  await context.addCookies(earlier);
  await signIn(page, (await arrangeExam()).examinee);
  expect(await context.cookies()).toHaveLength(20);
});

test('over http, a test without SSL can be taken, and any other page moves to https', async ({
  launchOptions,
}) => {
  const scratch = await makeScratch(undefined, { mayBeMigrated: true });
  const variables = { BASE_URL: 'https://exam.example', ADMIN_PASSWORD: password, LOG_LEVEL: 'error' };
  const { server, close } = await createApp(readSettings({ ...scratch.variables, ...variables }));
  const { host } = new URL(await server.listen({ host: '127.0.0.1', port: 0 }));
  // Browsers treat a loopback address as if it were https, so the server needs a name.
  const args = ['--no-proxy-server', `--host-resolver-rules=MAP exam.example ${host}`];
  const browser = await chromium.launch({ ...launchOptions, args });

  try {
    const { token } = await inProcessClient(server).call(calls.signIn, {
      body: { loginId: 'admin', password },
    });
    const { call } = inProcessClient(server, token);
    const partner = await call(calls.createPartner, { body: { ...company('架空'), licences: { PFS: 2 } } });
    const arrange = async (usesHttps: boolean) => {
      const customer = await call(calls.createCustomer, {
        params: partner,
        body: { ...company('架空商事'), usesHttps },
      });
      const body = {
        name: '架空の採用検査',
        seats: 1,
        startsAt: daysFromNow(-1),
        endsAt: daysFromNow(1),
        parts: [{ code: 'PFS' }],
      };
      const made = await call(calls.createTest, { params: customer, body });
      const { items } = await call(calls.listExaminees, { params: made });
      return inventedPerson(`http://exam.example/exam?k=${made.key}`, items[0].loginId);
    };

    const page = await browser.newPage();
    await page.route('https://exam.example/**', (route) =>
      route.fulfill({ contentType: 'text/html', body: '' }),
    );
    await signIn(page, await arrange(false));
    await page.reload();
    await expect(heading(page, '個人情報の入力')).toBeVisible();

    for (const address of [`${(await arrange(true)).url}#t=${'0'.repeat(32)}`, 'http://exam.example/login']) {
      await page.goto(address, { waitUntil: 'commit' });
      await expect(page).toHaveURL(address.replace('http:', 'https:'));
    }
  } finally {
    await browser.close();
    await close().finally(scratch.remove);
  }
});
