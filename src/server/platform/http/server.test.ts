import { describe, expect, test } from 'vitest';
import { browserHeader, testKeyHeader } from '../../../contract/call.ts';
import { calls } from '../../../contract/calls.ts';
import { birthDate, companyBody, makeTest } from '../../test-support/factories.ts';
import { password, startTestApp } from '../../test-support/test-app.ts';
import { attachmentHeader } from './download.ts';

const app = await startTestApp({ BASE_URL: 'https://exam.example.com' });
const fromPage = { [browserHeader]: '1' };
const json = { 'content-type': 'application/json' };

const post = (path, options) => app.server.inject({ method: 'POST', url: `/api/v1${path}`, ...options });
const cookiesOf = (response) => Object.fromEntries(response.cookies.map(({ name, value }) => [name, value]));
const pageSignIn = () => post('/sign-in', { headers: fromPage, payload: { loginId: 'admin', password } });

describe('cookies', () => {
  test('a page gets an HttpOnly cookie and never the token', async () => {
    const response = await pageSignIn();
    expect(response.json()).not.toHaveProperty('token');
    expect(response.cookies).toMatchObject([
      { name: '__Host-mochiaji_staff', httpOnly: true, secure: true, sameSite: 'Strict' },
      { name: '__Host-mochiaji_browser', httpOnly: true, secure: true, sameSite: 'Strict' },
    ]);
  });

  test("a cookie alone reads, and changes nothing without our pages' header", async () => {
    const cookies = cookiesOf(await pageSignIn());
    const payload = companyBody('架空');

    expect((await app.server.inject({ url: '/api/v1/partners', cookies })).statusCode).toBe(200);
    expect((await post('/partners', { cookies, payload })).json().code).toBe('cross_site_request');
    expect((await post('/partners', { cookies, payload, headers: fromPage })).statusCode).toBe(201);
  });

  test('no other origin passes a preflight', async () => {
    const headers = { origin: 'https://other.example.com', 'access-control-request-method': 'POST' };
    const response = await app.server.inject({ method: 'OPTIONS', url: '/api/v1/partners', headers });
    expect(response.headers).not.toHaveProperty('access-control-allow-origin');
  });

  test('each test has its own cookie, and signing in as an examinee clears the staff one', async () => {
    const tests = [await makeTest(app), await makeTest(app)];
    const cookies = cookiesOf(await pageSignIn());
    for (const { key, seats } of tests) {
      const payload = { key, loginId: seats[0].loginId, birthDate };
      Object.assign(cookies, cookiesOf(await post('/exam/sign-in', { cookies, payload, headers: fromPage })));
    }

    expect(cookies['__Host-mochiaji_staff']).toBe('');
    for (const { key, seats } of tests) {
      const session = await app.server.inject({
        url: '/api/v1/exam/session',
        cookies,
        headers: { [testKeyHeader]: key },
      });
      expect(session.json().loginId).toBe(seats[0].loginId);
    }
  });
});

describe('failures', () => {
  test.each([
    ['an unknown path', { url: '/api/v1/nothing' }, 404, 'not_found'],
    [
      'an unknown path with a broken body',
      { method: 'POST', url: '/api/v1/nothing', headers: json, payload: '{' },
      404,
      'not_found',
    ],
    ['the API root', { url: '/api' }, 404, 'not_found'],
    ['a missing asset', { url: '/static/exam/assets/gone.js' }, 404, 'not_found'],
    ['a broken address', { url: '/api/v1/tests/%E0%A4%A' }, 400, 'malformed_request'],
    ['a NUL in a key', { url: '/api/v1/exam/tests/a%00b' }, 404, 'not_found'],
    [
      'broken JSON',
      { method: 'POST', url: '/api/v1/sign-in', headers: json, payload: '{' },
      400,
      'malformed_request',
    ],
    ['an empty body', { method: 'POST', url: '/api/v1/sign-in', headers: json }, 422, 'invalid_input'],
    [
      'a body of another shape',
      { method: 'POST', url: '/api/v1/sign-in', payload: [] },
      422,
      'invalid_input',
    ],
    [
      'a form',
      { method: 'POST', url: '/api/v1/sign-in', headers: { 'content-type': 'text/plain' }, payload: '{}' },
      415,
      'unsupported_media_type',
    ],
    [
      'a body over 1 MB',
      { method: 'POST', url: '/api/v1/sign-in', payload: { loginId: 'a'.repeat(2 ** 20) } },
      413,
      'body_too_large',
    ],
  ])('%s is a problem document in Japanese', async (_, request, status, code) => {
    const response = await app.server.inject(request);
    expect(response.headers['content-type']).toContain('application/problem+json');
    expect(response.statusCode).toBe(status);
    expect(response.json()).toMatchObject({ status, code, detail: expect.stringMatching(/ください/) });
  });

  test('a malformed id is not found, like any other that nothing has', async () => {
    expect((await app.admin.send(calls.getTest, { params: { id: "1' or '1" } })).statusCode).toBe(404);
  });

  test('a page size over 500 is refused by name', async () => {
    const response = await app.admin.send(calls.listPartners, { query: { pageSize: 501 } });
    expect(response.json().errors).toEqual([{ field: 'pageSize', message: expect.stringContaining('500') }]);
  });
});

describe('security headers', () => {
  const always = {
    'content-security-policy': "default-src 'none';frame-ancestors 'none'",
    'cross-origin-opener-policy': 'same-origin',
    'cross-origin-resource-policy': 'same-origin',
    'referrer-policy': 'no-referrer',
    'x-content-type-options': 'nosniff',
    'x-frame-options': 'DENY',
  };

  test.each(['/api/v1/partners', '/api/v1/nothing'])(
    '%s has them, with HSTS for this host alone',
    async (url) => {
      const { headers } = await app.server.inject(url);
      expect(headers).toMatchObject({ ...always, 'strict-transport-security': 'max-age=31536000' });
    },
  );

  test('a plain-http install sends no browser to https', async () => {
    const plain = await startTestApp({ BASE_URL: 'http://exam.example.com' });
    const { headers } = await plain.server.inject('/api/v1/partners');
    expect(headers).toMatchObject(always);
    expect(headers).not.toHaveProperty('strict-transport-security');
  });
});

describe('pages', () => {
  test.each([
    ['/exam?k=abc', 'exam'],
    ['/exam/list', 'exam'],
    ['/examRowData', 'staff'],
    ['/login', 'staff'],
  ])('%s is the %s bundle, under a strict policy with a fresh nonce', async (url, bundle) => {
    const [first, second] = [await app.server.inject(url), await app.server.inject(url)];
    const policy = first.headers['content-security-policy'];

    expect(first.body).toContain(`/static/${bundle}/assets/`);
    expect(policy).toContain("script-src 'self';");
    expect(policy).not.toContain('unsafe');
    expect(first.body).toContain(/'nonce-(.+?)'/.exec(policy)[1]);
    expect(second.headers['content-security-policy']).not.toBe(policy);
  });
});

test("a download's name survives in Japanese, and cannot break out of its header or folder", () => {
  const savedAs = (name) => decodeURIComponent(attachmentHeader(name).split("UTF-8''")[1]);

  expect(savedAs('説明会資料（第２回）.pdf')).toBe('説明会資料（第２回）.pdf');
  expect(savedAs('../a"\r\nX: y.csv')).toBe('.._a___X_ y.csv');
  expect(savedAs(`${'𠮷'.repeat(1000)}.pdf`)).toBe(`${'𠮷'.repeat(60)}.pdf`);
});

test('a refused download is a Japanese page for a browser, and JSON for a program', async () => {
  const open = (url, headers = {}) =>
    app.server.inject({ url, headers: { accept: 'text/html,*/*', ...headers } });
  const page = await open('/api/v1/report-sample.pdf?key=1');
  const problem = await open('/api/v1/report-sample.pdf?key=1', { authorization: 'Bearer ended' });

  expect([page.statusCode, page.headers['content-type']]).toEqual([401, 'text/html; charset=utf-8']);
  expect(page.body).toContain(`<p>${problem.json().detail}</p>`);
  expect((await open('/api/v1/exam/feedback.pdf?k=a%22%3Cb')).body).toContain('href="/exam/list?k=a%22%3Cb"');
});
