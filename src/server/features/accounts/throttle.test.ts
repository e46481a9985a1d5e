import { stat } from 'node:fs/promises';
import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { browserHeader } from '../../../contract/call.ts';
import { calls } from '../../../contract/calls.ts';
import { failureLimits } from '../../../domain/access/failure-limits.ts';
import { maxCountedIds, maxKnownBrowsers } from '../../../domain/access/throttle.ts';
import { inProcessClient } from '../../in-process-client.ts';
import { sourceOf } from '../../platform/http/source.ts';
import { sweepAttempts } from '../../platform/throttling/attempts.ts';
import { countAgainst, counterOf } from '../../platform/throttling/failure-limits.ts';
import { hashToken } from '../../platform/tokens.ts';
import { enableSecondFactor } from '../../test-support/accounts.ts';
import { makePartner, newLoginId } from '../../test-support/factories.ts';
import { password, startTestApp } from '../../test-support/test-app.ts';
import { hashPassword, passwordMatches } from './passwords.ts';
import { restoreAdminAccess } from './recover-admin.ts';

const app = await startTestApp();

const signIn = (loginId, fields = {}) =>
  app.anyone.send(calls.signIn, { body: { loginId, password, ...fields } });
const guess = (loginId) => signIn(loginId, { password: 'Wr0ngpass' });

async function statusesOf(times, send) {
  const responses = await Promise.all(Array.from({ length: times }, send));
  return responses.map((response) => response.statusCode).sort();
}

const tenThenRefused = (status, refused) => [...Array(10).fill(status), ...Array(refused).fill(429)];

test('of guesses sent together ten are checked, and then even the right password waits', async () => {
  const [{ loginId }, neighbour] = [await makePartner(app), await makePartner(app)];
  expect(await statusesOf(25, () => guess(loginId))).toEqual(tenThenRefused(401, 15));

  const refusal = await signIn(loginId.toUpperCase());
  expect(refusal.json()).toMatchObject({ status: 429, code: 'too_many_attempts' });
  expect(refusal.json().detail).toMatch(/5分後.*ブラウザ.*パスワードを再設定/);
  expect(refusal.headers['retry-after']).toBe('300');
  expect((await signIn(neighbour.loginId)).statusCode).toBe(200);

  const unknown = newLoginId();
  await statusesOf(10, () => guess(unknown));
  expect((await signIn(unknown)).body).toBe(refusal.body);
});

test('the wait passes, doubles with each further failure up to 30 minutes, and ends with a success', async () => {
  const { loginId } = await makePartner(app);
  await statusesOf(10, () => guess(loginId));

  for (const [time, minutes] of [
    ['10:05', 10],
    ['10:15', 20],
    ['10:35', 30],
    ['11:05', 30],
  ]) {
    app.setClock(`2027-03-01T${time}:00+09:00`);
    expect((await guess(loginId)).statusCode).toBe(401);
    expect((await signIn(loginId)).json().retryAfterSeconds).toBe(minutes * 60);
  }

  app.setClock('2027-03-01T11:35:00+09:00');
  expect((await signIn(loginId)).statusCode).toBe(200);
  expect(await statusesOf(2, () => guess(loginId))).toEqual([401, 401]);
});

test('right answers sent together are all let in', async () => {
  const { loginId } = await makePartner(app);
  expect(await statusesOf(15, () => signIn(loginId))).toEqual(Array(15).fill(200));
});

test('a letter that only SQL would fold gives an ID no second count', async () => {
  expect((await signIn('admİn')).statusCode).toBe(401);
});

test('wrong codes count, and the right password between them neither counts nor clears', async () => {
  const { loginId, client } = await makePartner(app);
  const { recoveryCodes } = await enableSecondFactor(app, client);

  for (let attempt = 0; attempt < 10; attempt++) {
    expect((await signIn(loginId)).json().code).toBe('code_required');
    expect((await signIn(loginId, { code: 'wrong' })).json().code).toBe('wrong_code');
  }
  expect((await signIn(loginId, { code: recoveryCodes[0] })).statusCode).toBe(429);

  app.setClock('2027-03-01T10:05:00+09:00');
  expect((await signIn(loginId)).json().code).toBe('code_required');
  expect((await signIn(loginId, { code: recoveryCodes[0] })).statusCode).toBe(200);
});

test('guesses at the current password count too', async () => {
  const { loginId, client } = await makePartner(app);
  const body = { currentPassword: 'Wr0ngpass', newPassword: 'N3wpassword' };
  expect(await statusesOf(12, () => client.send(calls.changePassword, { body }))).toEqual(
    tenThenRefused(422, 2),
  );
  expect((await signIn(loginId)).statusCode).toBe(429);
});

test('failures are forgotten after a quiet day, and swept away', async () => {
  const loginId = newLoginId();
  await statusesOf(10, () => guess(loginId));
  app.setClock('2027-03-02T10:00:00+09:00');
  expect(await statusesOf(2, () => guess(loginId))).toEqual([401, 401]);

  app.setClock('2027-03-03T10:00:00+09:00');
  await sweepAttempts(app.services);
  expect(await app.sql.selectFrom('signInAttempts').selectAll().execute()).toEqual([]);
});

const from = (remoteAddress) => inProcessClient(app.server, undefined, { remoteAddress });
const guessFrom = (address, loginId = newLoginId()) =>
  from(address).send(calls.signIn, { body: { loginId, password: 'Wr0ngpass' } });

/** A client that keeps its cookies, as a browser does. */
function openBrowser(remoteAddress = '203.0.113.200') {
  const cookies = {};
  const post = async (path, payload, method = 'POST') => {
    const headers = { [browserHeader]: '1' };
    const response = await app.server.inject({
      method,
      url: `/api/v1${path}`,
      remoteAddress,
      headers,
      cookies,
      payload,
    });
    for (const { name, value } of response.cookies) cookies[name] = value;
    return response.statusCode;
  };
  return { post, signIn: (loginId, typed = password) => post('/sign-in', { loginId, password: typed }) };
}

/** Brings a counter to within `left` failures of its limit, without the hashes that they would cost. */
async function spend(name, address, left = 0) {
  const counter = counterOf(name, address && sourceOf(address));
  await app.sql.deleteFrom('failureCounts').where('key', '=', counter.key).execute();
  await countAgainst(app.sql, counter, app.services.now());
  const count = failureLimits[name].allowance - left - 1;
  await app.sql.updateTable('failureCounts').set({ count }).where('key', '=', counter.key).execute();
  await countAgainst(app.sql, counter, app.services.now());
}

async function countRows() {
  const { rows } = await sql`
    select (select count(*) from audit_events) as events, (select count(*) from sign_in_attempts) as attempts,
      (select count(*) from failure_counts) as counters`.execute(app.sql);
  return rows[0];
}

describe('a flood of ever-new IDs', () => {
  test('is refused after 100 failures from a source, by the alias too, and then writes nothing', async () => {
    const { loginId } = await makePartner(app);
    const rightFrom = (address) => from(address).send(calls.signIn, { body: { loginId, password } });
    const statuses = [];
    for (let round = 0; round < 3; round++) {
      expect((await rightFrom('2001:db8:1:1::1')).statusCode).toBe(200);
      statuses.push(...(await statusesOf(40, (_, index) => guessFrom(`2001:db8:1:1:${round}::${index}`))));
    }
    expect(statuses).toEqual([...Array(100).fill(401), ...Array(20).fill(429)]);

    const before = await countRows();
    const refusal = await guessFrom('2001:db8:1:1::ffff');
    expect(refusal.json()).toMatchObject({ code: 'source_paused', retryAfterSeconds: 216 });
    expect((await rightFrom('2001:db8:1:1::1')).body).toBe(refusal.body);
    const payload = { login_id: loginId, password };
    const alias = await app.server.inject({
      method: 'POST',
      url: '/api/login',
      remoteAddress: '2001:db8:1:1::2',
      payload,
    });
    expect(alias.statusCode).toBe(429);
    expect(await countRows()).toEqual(before);

    expect((await rightFrom('2001:db8:1:2::1')).statusCode).toBe(200);
    app.setClock('2027-03-01T10:03:36+09:00');
    expect(await statusesOf(2, () => guessFrom('2001:db8:1:1::1'))).toEqual([401, 429]);
  });

  test.each([
    ['192.0.2.1', '::ffff:192.0.2.1', '192.0.2.2'],
    ['192.0.2.1', '192.0.2.1:50123', '192.0.2.2:50123'],
    ['2001:db8::1', '[2001:DB8:0:0:ffff::2]:443', '2001:db8:0:1::1'],
    ['nonsense', 'other nonsense', '192.0.2.1'],
  ])('from %s is one source with %s, and not with %s', (address, same, other) => {
    expect(sourceOf(same)).toBe(sourceOf(address));
    expect(sourceOf(other)).not.toBe(sourceOf(address));
  });

  test('is refused after 30 reset requests, which leaves signing in alone', async () => {
    const client = from('192.0.2.10');
    const ask = () => client.send(calls.requestPasswordReset, { body: { loginId: newLoginId() } });
    expect(await statusesOf(32, ask)).toEqual([...Array(30).fill(204), 429, 429]);
    expect((await client.send(calls.signIn, { body: { loginId: 'admin', password } })).statusCode).toBe(200);
  });

  test("from many sources stops being logged, and hides no account's failures", async () => {
    const { loginId } = await makePartner(app);
    const ask = (address, typed) =>
      from(address).send(calls.requestPasswordReset, { body: { loginId: typed } });
    await spend('staffInAll', undefined, 2);
    const { events } = await countRows();

    expect(await statusesOf(5, (_, index) => guessFrom(`198.51.100.${index}`))).toEqual(Array(5).fill(401));
    expect((await ask('198.51.100.9', newLoginId())).statusCode).toBe(204);
    expect((await countRows()).events).toBe(events + 2);

    await guessFrom('198.51.100.9', loginId);
    expect(await statusesOf(15, (_, index) => ask(`198.51.100.${index}`, loginId))).toEqual(
      Array(15).fill(204),
    );
    expect((await countRows()).events).toBe(events + 2 + 1 + 10);
  });

  test('from many sources is shed, and a known browser does not wait in its line', async () => {
    const { loginId } = await makePartner(app);
    const browser = openBrowser();
    await browser.signIn(loginId);

    let checkedCount = 0;
    const flood = Array.from({ length: 150 }, async (_, index) => {
      const { statusCode } = await guessFrom(`2001:db8:2:${index}::1`);
      if (statusCode === 401) checkedCount++;
      return statusCode;
    });
    await Promise.any(flood);
    expect(await browser.signIn(loginId)).toBe(200);
    expect(checkedCount).toBeLessThan(100);
    expect(new Set(await Promise.all(flood))).toEqual(new Set([401, 503]));
  });

  test('leaves threads for reading files', async () => {
    const hash = await hashPassword(password);
    let hashedCount = 0;
    const checks = Array.from({ length: 40 }, () =>
      passwordMatches(hash, password).then(() => hashedCount++),
    );
    await Promise.any(checks);
    await stat(import.meta.filename);
    // In the pool's own queue, the read would start only when 37 hashes had ended.
    expect(hashedCount).toBeLessThan(37);
    await Promise.all(checks);
  });

  test('is trimmed from the table, the lowest counts first, and drained counters go', async () => {
    const locked = newLoginId();
    await statusesOf(10, () => guessFrom('192.0.2.20', locked));
    await sql`
      insert into sign_in_attempts (key, count, last_at)
      select int4send(n), 1, ${app.services.now()} from generate_series(1, ${maxCountedIds}) as n`.execute(
      app.sql,
    );

    await sweepAttempts(app.services);
    expect((await countRows()).attempts).toBe(maxCountedIds);
    expect((await guessFrom('192.0.2.21', locked)).statusCode).toBe(429);

    app.setClock('2027-03-04T10:00:00+09:00');
    await sweepAttempts(app.services);
    expect(await countRows()).toMatchObject({ attempts: 0, counters: 0 });
  });
});

describe('a browser that has signed in to an account', () => {
  test('gets in, and confirms its password, while a stranger at its address has stopped the ID and the source', async () => {
    const [{ loginId }, other] = [await makePartner(app), await makePartner(app)];
    const [own, othersBrowser] = [openBrowser('192.0.2.30'), openBrowser('192.0.2.31')];
    await own.signIn(loginId);
    await own.post('/sign-out');
    await othersBrowser.signIn(other.loginId);

    await statusesOf(10, () => guessFrom('192.0.2.30', loginId));
    await spend('staffBySource', '192.0.2.30');

    expect(await own.signIn(loginId.toUpperCase())).toBe(200);
    expect(await own.post(calls.beginSecondFactor.path, { currentPassword: password })).toBeLessThan(300);
    expect(await own.signIn(other.loginId)).toBe(429);
    // The success has not cleared the stranger's count.
    expect(await othersBrowser.signIn(loginId)).toBe(429);
  });

  test('has ten tries of its own, which stop nobody else', async () => {
    const { loginId } = await makePartner(app);
    const browser = openBrowser();
    await browser.signIn(loginId);

    const statuses = await Promise.all(
      Array.from({ length: 12 }, () => browser.signIn(loginId, 'Wr0ngpass')),
    );
    expect(statuses.sort()).toEqual(tenThenRefused(401, 2));
    expect(await openBrowser().signIn(loginId)).toBe(200);
  });

  test("that has used up its tries gets in again and again after an owner's new password", async () => {
    const partner = await makePartner(app);
    const browser = openBrowser('192.0.2.35');
    await browser.signIn(partner.loginId);
    for (let count = 0; count < 10; count++) await browser.signIn(partner.loginId, 'Wr0ngpass');
    expect(await browser.signIn(partner.loginId)).toBe(429);

    const [account] = (await app.admin.call(calls.listPartnerAccounts, { params: partner })).items;
    await app.admin.call(calls.updateAccount, { params: account, body: { ...account, password } });
    expect([await browser.signIn(partner.loginId), await browser.signIn(partner.loginId)]).toEqual([
      200, 200,
    ]);
  });

  test('is forgotten when twenty others have signed in since, and a failure makes none known', async () => {
    const { loginId } = await makePartner(app);
    const [first, last, failed] = [openBrowser(), openBrowser(), openBrowser()];
    await first.signIn(loginId);
    app.setClock('2027-03-01T10:01:00+09:00');
    for (let count = 1; count < maxKnownBrowsers; count++) await openBrowser().signIn(loginId);
    await last.signIn(loginId);
    await failed.signIn(loginId, 'Wr0ngpass');

    await statusesOf(10, () => guessFrom('192.0.2.40', loginId));
    const statuses = await Promise.all([first, last, failed].map((browser) => browser.signIn(loginId)));
    expect(statuses).toEqual([429, 200, 429]);
  });

  test.each(['change', 'reset'])('is forgotten at a password %s, unless it made it', async (way) => {
    const { loginId, client } = await makePartner(app);
    const [own, former] = [openBrowser(), openBrowser()];
    for (const browser of [own, former]) await browser.signIn(loginId);
    const newPassword = 'N3wpassword';
    if (way === 'change') {
      const { path, method } = calls.changePassword;
      expect(await own.post(path, { currentPassword: password, newPassword }, method)).toBe(204);
    } else {
      const { user } = await client.call(calls.getSession);
      await enableSecondFactor(app, client);
      const link = { tokenHash: hashToken(loginId), accountId: user.id, expiresAt: new Date('2027-03-02') };
      await app.sql.insertInto('passwordResets').values(link).execute();
      expect(await own.post('/reset-password', { token: loginId, newPassword })).toBe(204);
    }

    await statusesOf(10, () => guessFrom('192.0.2.45', loginId));
    expect([await own.signIn(loginId, 'Wr0ngpass'), await former.signIn(loginId, 'Wr0ngpass')]).toEqual([
      401, 429,
    ]);
  });

  test('is also one that has reset its password', async () => {
    const { loginId, client } = await makePartner(app);
    const { user } = await client.call(calls.getSession);
    const link = { tokenHash: hashToken('mailed'), accountId: user.id, expiresAt: new Date('2027-03-02') };
    await app.sql.insertInto('passwordResets').values(link).execute();

    const browser = openBrowser();
    expect(await browser.post('/reset-password', { token: 'mailed', newPassword: 'N3wpassword' })).toBe(204);
    await statusesOf(10, () => guessFrom('192.0.2.50', loginId));
    expect(await browser.signIn(loginId, 'N3wpassword')).toBe(200);
  });
});

test('a made-up reset token is refused before the password is looked at, and so costs no hash', async () => {
  const body = { token: 'made up', newPassword: 'a passphrase, which is not allowed here' };
  expect((await app.anyone.send(calls.resetPassword, { body })).statusCode).toBe(410);
});

test('a stranger cannot lock a recovered admin out again before the first sign-in', async () => {
  await spend('staffBySource', '192.0.2.60');
  const recovered = await restoreAdminAccess(app.services.db, app.services.now());
  await statusesOf(12, () => guessFrom('192.0.2.61', 'admin'));

  expect(await openBrowser('192.0.2.60').signIn('admin', recovered.password)).toBe(200);
  expect(await statusesOf(11, () => guessFrom('192.0.2.61', 'admin'))).toEqual(tenThenRefused(401, 1));
});

test('a recovered admin knows no browser', async () => {
  const recover = () => restoreAdminAccess(app.services.db, app.services.now());
  const former = openBrowser();
  expect(await former.signIn('admin', (await recover()).password)).toBe(200);
  expect(await openBrowser().signIn('admin', (await recover()).password)).toBe(200);

  await statusesOf(10, () => guessFrom('192.0.2.62', 'admin'));
  expect(await former.signIn('admin', 'Wr0ngpass')).toBe(429);
});
