import { expect, type Page } from '@playwright/test';
import { matchPath } from 'react-router';
import { urlOf } from '../src/contract/call.ts';
import { calls } from '../src/contract/calls.ts';
import { screens } from '../src/staff/screens.ts';
import { submitSignIn } from './exam/steps.ts';
import { apiAs, makeCustomer, makePartner, makeTest, password } from './support/api.ts';
import { sitTest } from './support/finished-examinee.ts';
import { expectAccessible, expectFitsPhone, phone, test } from './support/fixtures.ts';
import { signInPageKilobytes } from './support/page-weight.ts';
import {
  addedPaths,
  examineeRoutes,
  openExamRoutes,
  openRoutes,
  pathsTestedElsewhere,
  roles,
  staffRoutes,
} from './support/route-table.ts';
import { button, field, link, row, signInAsStaff } from './support/staff.ts';

/** A partner and a customer with something to show on every page. */
async function makeTenant() {
  const made = await makeTest({ checksEnvironment: true }, { allowsTestRequests: true });
  const { customer, api } = made;
  const admin = await apiAs('admin');
  const weights = Array.from({ length: 12 }, (_, index) => index / 10);

  await sitTest(made);
  await admin(calls.attachToPartner, { params: customer.partner, file: new File(['1'], '価格表.txt') });
  await api(calls.attachToCustomer, { params: customer, file: new File(['1'], '手引き.txt') });
  await api(calls.setAllowance, { params: customer, body: { total: 10 } });
  const master = await api(calls.createWeights, {
    params: customer,
    body: { name: '架空の営業職', weights },
  });

  return {
    made,
    loginIds: { admin: 'admin', partner: customer.partner.loginId, customer: customer.loginId },
    ids: {
      partner: customer.partner.id,
      customer: customer.id,
      test: made.id,
      part: (await api(calls.getTest, { params: made })).parts[0].id,
      examinee: made.examinees[0].id,
      weights: master.id,
      version: (await admin(calls.listInstrumentVersions, {})).items.find(({ code }) => code === 'PFS').id,
    },
  };
}

type Tenant = Awaited<ReturnType<typeof makeTenant>>;

const fill = (path: string, { ids }: Tenant) => path.replace(/:(\w+)/g, (_, name) => ids[name]);
const examAddress = (path: string, tenant: Tenant) => `${fill(path, tenant)}?k=${tenant.made.key}`;

/** Goes to an address as the back button would, which spares loading the app again. */
function open(page: Page, address: string) {
  return page.evaluate((to) => {
    history.pushState(null, '', to);
    dispatchEvent(new PopStateEvent('popstate'));
  }, address);
}

async function expectPage(page: Page, address: string, heading: string, content: string) {
  await open(page, address);
  await expect(page.getByRole('heading', { level: 1 }), address).toContainText(heading);
  await expect(page.getByRole('main'), address).toContainText(content);
  await expect(page.getByText('読み込んでいます').filter({ visible: true }), address).toHaveCount(0);
}

async function expectTurnedAway(page: Page, address: string, destination: string) {
  await open(page, address);
  await expect(page, address).toHaveURL(destination);
}

/** No staff sign-in opens an examinee's pages. */
async function expectExamClosed(page: Page, tenant: Tenant, check?: typeof expectAccessible) {
  await page.goto(tenant.made.url);
  for (const [path, heading, content] of openExamRoutes) {
    await expectPage(page, examAddress(path, tenant), heading, content);
    await check?.(page);
  }
  for (const [path] of examineeRoutes) {
    await expectTurnedAway(page, examAddress(path, tenant), tenant.made.url);
  }
}

test.describe('every route', () => {
  let own: Tenant;
  let foreign: Tenant;

  test.beforeAll(async () => {
    [own, foreign] = await Promise.all([makeTenant(), makeTenant()]);
  });

  const staffPaths = [...new Set(staffRoutes.map(([path]) => path))];

  test('signed out', async ({ page }) => {
    await expectExamClosed(page, own, expectAccessible);

    await page.goto('/about');
    for (const [path, heading, content] of openRoutes) {
      await expectPage(page, path, heading, content);
      await expectAccessible(page);
    }
    for (const path of staffPaths) {
      const redirect = fill(path, own);
      await expectTurnedAway(page, redirect, `/login?${new URLSearchParams({ redirect })}`);
    }
  });

  for (const role of roles) {
    test(`as ${role}`, async ({ page }) => {
      test.slow();
      await signInAsStaff(page, own.loginIds[role]);
      const report = urlOf(calls.downloadReport, {
        params: { id: own.ids.examinee },
        query: { owner: 'new' },
      });
      expect((await page.request.get(report)).ok()).toBe(true);
      await expectExamClosed(page, own);

      await page.goto('/about');
      const checked = new Set<string>();
      for (const path of staffPaths) {
        const route = staffRoutes.find(([listed, admitted]) => listed === path && admitted.includes(role));
        if (!route) {
          await expectTurnedAway(page, fill(path, own), '/forbidden');
          continue;
        }

        const [, , heading, content] = route;
        await expectPage(page, fill(path, own), heading, content);
        await expect(page.getByRole('alert'), path).toHaveCount(0);
        await expect(button(page, 'ログアウト'), path).toHaveCount(path.includes('testQr') ? 0 : 1);
        if (!checked.has(page.url())) await expectAccessible(page);
        checked.add(page.url());

        if (role === 'admin' || !path.includes(':')) continue;
        // Another tenant's ids, and then only the last of them, behind the caller's own.
        const mixed = fill(
          path.replace(/:(\w+)(?=[^:]*$)/, (_, name) => foreign.ids[name]),
          own,
        );
        for (const address of new Set([fill(path, foreign), mixed])) {
          await expectTurnedAway(page, address, '/forbidden');
        }
      }

      for (const [path, heading, content] of openRoutes) await expectPage(page, path, heading, content);
      await expectTurnedAway(page, '/home', '/login?redirect=%2Fhome');
    });
  }

  test('on a phone, no staff page scrolls sideways', async ({ page }) => {
    const specified = staffRoutes.filter(([, admitted]) => admitted.includes('admin')).map(([path]) => path);
    const visits = { ...addedPaths, admin: [...specified, ...addedPaths.admin] };
    const known = [...Object.values(visits).flat(), ...pathsTestedElsewhere];
    const missed = screens.filter(({ path }) => !known.some((address) => matchPath(path, address)));
    expect(missed.map(({ path }) => path)).toEqual([]);

    await page.setViewportSize(phone);
    const heading = page.getByRole('heading', { level: 1 });
    for (const [role, paths] of Object.entries(visits)) {
      await signInAsStaff(page, own.loginIds[role]);
      for (const path of paths) {
        // Going by way of the refusal tells the new page's heading from the last page's.
        await expectPage(page, '/forbidden', 'このページは表示できません', '権限がない');
        await open(page, fill(path, own));
        await expect(heading, path).not.toContainText('このページは表示できません');
        await expect(page.getByText('読み込んでいます').filter({ visible: true }), path).toHaveCount(0);
        await expectFitsPhone(page);
      }
    }
  });

  test('as an examinee', async ({ page }) => {
    await sitTest(own.made, { seat: 1, finishes: false });
    await page.goto(own.made.url);
    await submitSignIn(page, { loginId: own.made.examinees[1].loginId, birthDate: '2004/04/02' });
    await expect(page).not.toHaveURL(own.made.url);

    for (const [path, heading, content] of examineeRoutes) {
      // Coming back to a part leads to where it was left, and from there every page opens.
      if (path.endsWith('1/take')) await expectPage(page, examAddress(path, own), heading, '問36');
      if (path.endsWith('fin')) {
        await button(page, '完了').click();
        await expect(page).toHaveURL(examAddress(path, own));
      }
      await expectPage(page, examAddress(path, own), heading, content);
      await expectAccessible(page);
    }

    await page.goto('/home');
    await expect(page).toHaveURL('/login?redirect=%2Fhome');
  });
});

test('a second forbidden address is refused too, though it comes before the first refusal is drawn', async ({
  page,
}) => {
  const customer = await makeCustomer();
  const first = `/customerEdit/edit/${customer.partner.id}/${customer.id}`;
  await signInAsStaff(page, customer.loginId);
  await page.evaluate((second) => {
    const replace = history.replaceState.bind(history);
    history.replaceState = (...args) => {
      history.replaceState = replace;
      replace(...args);
      queueMicrotask(() => {
        history.pushState(null, '', second);
        dispatchEvent(new PopStateEvent('popstate'));
        document.body.dataset.opened = second;
      });
    };
  }, `${first}/test`);

  await open(page, first);
  await expect(page.locator('body')).toHaveAttribute('data-opened');
  await expect(page).toHaveURL('/forbidden');
});

test('a signed-out visitor signs in and comes back to the page asked for', async ({ page }) => {
  const customer = await makeCustomer();
  await page.goto(`/testLists/${customer.id}?page=1`);
  await expect(page).toHaveURL(/\/login\?redirect=/);

  await field(page, 'User ID').fill(customer.loginId);
  await field(page, 'PASSWORD').fill('Wr0ngpass');
  await button(page, 'ログイン').click();
  await expect(page.getByRole('alert')).toContainText('LOGIN ERROR');
  await expectAccessible(page);

  await field(page, 'PASSWORD').fill(password);
  await button(page, 'ログイン').click();
  await expect(page).toHaveURL(`/testLists/${customer.id}?page=1`);
  expect(await page.evaluate(() => [document.cookie, JSON.stringify(localStorage)])).toEqual(['', '{}']);
});

test("a company's name is only ever text", async ({ page }) => {
  const name = '<img src=x onerror=alert(1)>&amp;';
  const partner = await makePartner();
  const body = { ...partner, name, loginId: `c${partner.loginId.slice(1)}` };
  await partner.api(calls.createCustomer, { params: partner, body });

  await signInAsStaff(page, partner.loginId);
  await link(row(page, name), '検査一覧').click();
  for (const navigation of ['検査メニュー', '現在の位置']) {
    await expect(page.getByRole('navigation', { name: navigation })).toContainText(name);
  }
});

test('the first staff page is within 250 kB', async ({ page }) => {
  expect(await signInPageKilobytes(page, '/login')).toBeLessThan(250);
});
