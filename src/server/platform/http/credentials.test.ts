import { describe, expect, test } from 'vitest';
import {
  apiPrefix,
  browserHeader,
  isStaffCall,
  newPage,
  ownerHeader,
  testKeyHeader,
  urlOf,
} from '../../../contract/call.ts';
import { calls } from '../../../contract/calls.ts';
import { birthDate, makeCustomer, makePartner, makeTest } from '../../test-support/factories.ts';
import { password, startTestApp } from '../../test-support/test-app.ts';

const app = await startTestApp({ BASE_URL: 'https://exam.example.com' });
const partner = await makePartner(app, { licences: { PFS: 100 } });
const customer = await makeCustomer(app, partner);

/** Keeps its cookies, the latest set first, and gives tabs that share them. Over http it drops secure ones. */
function openBrowser({ isHttp = false } = {}) {
  const jar = new Map();
  async function inject(request) {
    const response = await app.server.inject({ ...request, cookies: Object.fromEntries([...jar].reverse()) });
    for (const { name, value, secure } of response.cookies) {
      jar.delete(name);
      if (value && !(secure && isHttp)) jar.set(name, value);
    }
    return response;
  }

  function openTab(key = '') {
    const tab = {
      owner: newPage,
      async send(call, body) {
        const response = await inject({
          method: call.method,
          url: apiPrefix + call.path.replace(/:\w+/g, customer.id),
          headers: { [browserHeader]: '1', [ownerHeader]: tab.owner, [testKeyHeader]: key },
          payload: body,
        });
        tab.owner = response.headers[ownerHeader] ?? tab.owner;
        return response;
      },
    };
    return tab;
  }

  async function signedInTab(call, body) {
    const tab = openTab(body.key);
    expect((await tab.send(call, body)).statusCode).toBe(200);
    return tab;
  }

  return {
    jar,
    inject,
    openTab,
    staffTab: (loginId) => signedInTab(calls.signIn, { loginId, password }),
    examTab: ({ key, seats }, seat = 0) =>
      signedInTab(calls.examSignIn, { key, loginId: seats[seat].loginId, birthDate }),
  };
}

async function expectAllRefused(tab, refused) {
  expect(refused.length).toBeGreaterThan(10);
  for (const call of refused) {
    expect((await tab.send(call)).json().code, `${call.method} ${call.path}`).toBe('signed_in_as_other');
  }
}

describe('once someone else has signed in on the browser', () => {
  test("every examinee's call from the earlier tab is refused, and the later sign-in stays", async () => {
    const made = await makeTest(app, {}, customer);
    const browser = openBrowser();
    const [earlier, later] = [await browser.examTab(made, 0), await browser.examTab(made, 1)];

    await expectAllRefused(
      earlier,
      Object.values(calls).filter(({ access }) => access === 'examinee'),
    );
    expect((await later.send(calls.getExamSession)).json().loginId).toBe(made.seats[1].loginId);

    await browser.examTab(made, 0);
    expect((await earlier.send(calls.getExamSession)).json().loginId).toBe(made.seats[0].loginId);
  });

  test('every staff call from the earlier tab is refused, even under an admin', async () => {
    const browser = openBrowser();
    const [earlier, later] = [await browser.staffTab(customer.loginId), await browser.staffTab('admin')];

    await expectAllRefused(earlier, [calls.getSession, ...Object.values(calls).filter(isStaffCall)]);
    expect((await later.send(calls.getSession)).json().user.role).toBe('admin');

    await browser.staffTab(customer.loginId);
    expect((await earlier.send(calls.getSession)).json().user.customerId).toBe(customer.id);
  });
});

test('a link names its owner in its address, and is refused if it names nobody, unlike a bookmark', async () => {
  const browser = openBrowser();
  const [earlier, later] = [await browser.staffTab(partner.loginId), await browser.staffTab('admin')];
  const follow = (owner, site = 'same-origin') =>
    browser.inject({
      url: urlOf(calls.downloadLedgerCsv, { query: { owner } }),
      headers: { 'sec-fetch-site': site },
    });

  expect((await follow(later.owner)).statusCode).toBe(200);
  expect((await follow(earlier.owner)).json().code).toBe('signed_in_as_other');
  expect((await follow(undefined)).json().code).toBe('page_unnamed');
  expect((await follow(undefined, 'none')).statusCode).toBe(200);
});

test('a new page changes nothing until a read has told it whose it is', async () => {
  const made = await makeTest(app, {}, customer);
  const browser = openBrowser();
  await browser.examTab(made);
  const tab = browser.openTab(made.key);
  const switchLanguage = () => tab.send(calls.saveExamLanguage, { language: 'en' });

  expect((await switchLanguage()).statusCode).toBe(409);
  await tab.send(calls.getExamSession);
  expect((await switchLanguage()).statusCode).toBe(204);
});

test("a page that opened on a program's cookie belongs to that sign-in", async () => {
  const browser = openBrowser();
  const logIn = (login_id) =>
    browser.inject({ method: 'POST', url: '/api/login', payload: { login_id, password } });
  await logIn(partner.loginId);
  const tab = browser.openTab();
  expect((await tab.send(calls.getSession)).json().user.role).toBe('partner');
  expect((await tab.send(calls.getSession)).statusCode).toBe(200);

  await logIn('admin');
  expect((await tab.send(calls.getSession)).json().code).toBe('signed_in_as_other');
});

test("a browser keeps its 20 latest tests' cookies, however many it has opened", async () => {
  const browser = openBrowser();
  const tabs = [];
  for (let count = 0; count < 22; count++)
    tabs.push(await browser.examTab(await makeTest(app, { seats: 1 }, customer)));

  const statuses = [];
  for (const tab of tabs) statuses.push((await tab.send(calls.getExamSession)).statusCode);
  expect(statuses).toEqual([401, 401, ...Array(20).fill(200)]);
  expect([...browser.jar].join('; ').length).toBeLessThan(2500);
});

test('only a test whose SSL flag is off gets a cookie that works over http', async () => {
  const plain = await makeTest(app, {}, await makeCustomer(app, partner, { usesHttps: false }));
  const browser = openBrowser({ isHttp: true });
  await browser.examTab(await makeTest(app, {}, customer));
  expect(browser.jar.size).toBe(0);

  const tab = await browser.examTab(plain);
  expect((await tab.send(calls.getExamSession)).statusCode).toBe(200);
  await tab.send(calls.examSignOut);
  expect(browser.jar.size).toBe(0);
});
