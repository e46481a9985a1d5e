import { randomInt } from 'node:crypto';
import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { calls } from '../../../contract/calls.ts';
import { drawLoginIds, drawnIdPattern } from '../../../domain/examinees/login-ids.ts';
import { inProcessClient } from '../../in-process-client.ts';
import { counterOf } from '../../platform/throttling/failure-limits.ts';
import { birthDate, finishPart, makeExaminee, makeTest, profileBody } from '../../test-support/factories.ts';
import { startTestApp } from '../../test-support/test-app.ts';

const app = await startTestApp();

const signIn = (made, fields = {}) =>
  app.anyone.send(calls.examSignIn, {
    body: { key: made.key, loginId: made.seats[0].loginId, birthDate, ...fields },
  });
const firstSeat = (made) => made.staff.call(calls.getExaminee, { params: made.seats[0] });

test('a blank seat records the birth date at first sign-in, and demands it afterwards', async () => {
  const made = await makeTest(app);
  expect((await signIn(made)).json().parts).toMatchObject([{ code: 'PFS', status: 'notStarted' }]);
  expect(await firstSeat(made)).toMatchObject({ birthDate, status: 'notStarted' });

  const wrongDate = await signIn(made, { birthDate: '2004-04-03' });
  expect(wrongDate.statusCode).toBe(401);
  expect((await signIn(made, { loginId: 'UNKNOWN1' })).body).toBe(wrongDate.body);
});

test('a page may ask to confirm the date first, which records nothing', async () => {
  const made = await makeTest(app);
  expect((await signIn(made, { askBeforeRecording: true })).json().code).toBe('birth_date_unconfirmed');
  expect((await firstSeat(made)).birthDate).toBeNull();

  await signIn(made);
  expect((await signIn(made, { askBeforeRecording: true })).statusCode).toBe(200);
});

test('of two first sign-ins at once with different dates, one gets the seat', async () => {
  const made = await makeTest(app);
  const responses = await Promise.all([signIn(made), signIn(made, { birthDate: '2003-01-01' })]);
  expect(responses.map((response) => response.statusCode).sort()).toEqual([200, 401]);
});

test('a full-width ID and date are read as plain ones, and case still matters', async () => {
  const made = await makeTest(app);
  await app.sql.updateTable('seats').set({ loginId: 'K0004' }).where('id', '=', made.seats[0].id).execute();
  await app.sql.updateTable('seats').set({ needsLinkFirst: false }).where('testId', '=', made.id).execute();

  expect((await signIn(made, { loginId: 'Ｋ０００４', birthDate: '２００４／７／９' })).statusCode).toBe(200);
  expect((await firstSeat(made)).birthDate).toBe('2004-07-09');
  expect((await signIn(made, { loginId: 'k0004', birthDate: '2004-07-09' })).statusCode).toBe(401);
});

test.each(['2004-02-31', '04/02/2004', '2030-01-01', '1899-12-31', ''])(
  'the birth date %j is refused',
  async (typed) => {
    const made = await makeTest(app);
    const { errors } = (await signIn(made, { birthDate: typed })).json();
    expect(errors).toEqual([{ field: 'birthDate', message: expect.stringContaining('生年月日') }]);
  },
);

test('a wrong key is an unknown test', async () => {
  expect((await signIn(await makeTest(app), { key: 'wrong' })).json()).toMatchObject({
    status: 404,
    code: 'unknown_test',
  });
});

test.each([
  ['2027-01-31T23:59:59+09:00', 'test_not_open'],
  ['2027-02-01T00:00:00+09:00', undefined],
  ['2027-03-10T23:59:59.999+09:00', undefined],
  ['2027-03-11T00:00:00+09:00', 'test_closed'],
])('at %s the refusal is %s', async (now, code) => {
  const made = await makeTest(app);
  app.setClock(now);
  const body = (await signIn(made)).json();

  expect(body.code).toBe(code);
  if (code) expect(body.detail).toContain('2027/02/01 00:00〜2027/03/10 23:59');
});

test('200 people behind one address all get in', async () => {
  const made = await makeTest(app, { seats: 200 });
  const responses = await Promise.all(made.seats.map(({ loginId }) => signIn(made, { loginId })));
  expect(responses.map((response) => response.statusCode)).toEqual(Array(200).fill(200));
});

test('nothing starts before consent, which is stored with its version and time', async () => {
  const made = await makeTest(app);
  const { token, parts } = (await signIn(made)).json();
  const client = inProcessClient(app.server, token);

  const withoutConsent = await client.send(calls.saveExamProfile, {
    body: { ...profileBody, consent: false },
  });
  expect(withoutConsent.json().errors).toMatchObject([{ field: 'consent' }]);
  expect((await client.send(calls.startPart, { params: parts[0] })).json().code).toBe('consent_required');

  await client.call(calls.saveExamProfile, { body: profileBody });
  expect(
    await app.sql.selectFrom('seats').selectAll().where('id', '=', made.seats[0].id).executeTakeFirst(),
  ).toMatchObject({
    consentedAt: app.services.now(),
    consentVersion: expect.stringMatching(/^\w{16}$/),
    consentCoversResearch: true,
  });
});

test('a name is stored as typed, and its reading as hiragana', async () => {
  const made = await makeTest(app);
  const profile = { familyName: ' \ufa19谷 ', givenName: '𠮷', familyKana: 'ﾁｬﾝ', givenKana: 'ヴィクトリア' };
  await makeExaminee(app, made, { profile });
  expect(await firstSeat(made)).toMatchObject({ name: '\ufa19谷 𠮷', kana: 'ちゃん ゔぃくとりあ' });
});

test("a typed name never replaces the roster's: both are kept, and the mismatch is marked", async () => {
  const made = await makeTest(app);
  await app.sql.updateTable('seats').set({ name: '青木 葵' }).where('id', '=', made.seats[0].id).execute();
  await makeExaminee(app, made);
  expect(await firstSeat(made)).toMatchObject({ name: '青木 葵', mismatchedName: '佐野 翼' });
});

test('the name on a finished seat cannot be changed by the examinee', async () => {
  const examinee = await makeExaminee(app, await makeTest(app));
  await finishPart(examinee);
  const response = await examinee.client.send(calls.saveExamProfile, {
    body: { ...profileBody, givenName: '別人' },
  });
  expect(response.statusCode).toBe(409);
});

test('of guesses at a birth date ten are checked, and then that ID alone waits', async () => {
  const made = await makeTest(app);
  await signIn(made);
  const guess = async (fields) => {
    const guesses = Array.from({ length: 25 }, () => signIn(made, { birthDate: '2001-01-01', ...fields }));
    return (await Promise.all(guesses)).map((response) => response.statusCode).sort();
  };
  const tenThenRefused = [...Array(10).fill(401), ...Array(15).fill(429)];

  expect(await guess({})).toEqual(tenThenRefused);
  expect(await guess({ loginId: 'UNKNOWN1' })).toEqual(tenThenRefused);
  const refusal = await signIn(made);
  expect(refusal.json().code).toBe('too_many_attempts');
  expect(refusal.json().detail).toContain('担当者にお問い合わせください');
  expect((await signIn(made, { loginId: 'UNKNOWN1' })).body).toBe(refusal.body);
  expect((await signIn(made, { loginId: made.seats[1].loginId })).statusCode).toBe(200);

  for (const { key } of await app.sql.selectFrom('signInAttempts').select('key').execute()) {
    expect(key.toString()).not.toContain(made.seats[0].loginId);
  }

  app.setClock('2027-03-01T10:05:00+09:00');
  expect((await signIn(made)).statusCode).toBe(200);
});

test('being asked to confirm a birth date is no failure', async () => {
  const made = await makeTest(app);
  for (let asked = 0; asked < 11; asked++) await signIn(made, { askBeforeRecording: true });
  expect((await signIn(made)).statusCode).toBe(200);
});

const wrongDate = '2001-01-01';

function signInFrom(remoteAddress, made, fields) {
  const body = { key: made.key, birthDate, ...fields };
  return inProcessClient(app.server, undefined, { remoteAddress }).send(calls.examSignIn, { body });
}

/** How many replies had each problem's code. A success counts as `ok`. */
async function tally(pending) {
  const counts = {};
  for (const response of await Promise.all(pending)) {
    const code = response.json().code ?? 'ok';
    counts[code] = (counts[code] ?? 0) + 1;
  }
  return counts;
}

async function countRows() {
  const { rows } = await sql`
    select (select count(*) from audit_events) as events, (select count(*) from sign_in_attempts) as attempts,
      (select count(*) from failure_counts) as counters`.execute(app.sql);
  return rows[0];
}

/** Every seat has a birth date. All but the first have consecutive student numbers, from `first + 2` on. */
async function makeClass(seats, { prefix = 'S', first = 2_400_000 } = {}) {
  const made = await makeTest(app, { seats });
  await sql`
    update seats set birth_date = ${birthDate},
      login_id = case when number = 1 then login_id else ${prefix}::text || (${first}::int + number) end
    where test_id = ${made.id}`.execute(app.sql);
  const { items } = await made.staff.call(calls.issueLinks, { params: made, body: { from: 2, to: 2 } });
  const ids = made.seats.slice(1).map(({ number }) => `${prefix}${first + number}`);
  return { ...made, ids, drawnId: made.seats[0].loginId, linkToken: items[0].url.split('#t=')[1] };
}

async function guessInTurn(address, made, ids) {
  const responses = [];
  for (const loginId of ids)
    responses.push(await signInFrom(address, made, { loginId, birthDate: wrongDate }));
  return tally(responses);
}

describe('a flood of made-up IDs and links', () => {
  const madeUp = (index) =>
    index % 2 ? { loginId: drawLoginIds(1, randomInt)[0] } : { linkToken: `link${index}` };

  test('is refused after 300, writes nothing more, and keeps nobody at its address out', async () => {
    const made = await makeClass(3);
    const address = '192.0.2.1';
    for (let index = 0; index < 300; index++) {
      expect((await signInFrom(address, made, madeUp(index))).statusCode).toBe(401);
    }

    const before = await countRows();
    const flood = Array.from({ length: 20 }, (_, index) => signInFrom(address, made, madeUp(index)));
    expect(await tally(flood)).toEqual({ exam_sign_in_limited: 20 });
    expect(await countRows()).toEqual(before);

    const slip = await signInFrom(address, made, { loginId: made.drawnId, birthDate: wrongDate });
    expect(slip.body).toBe((await flood[1]).body);
    const claims = [{ loginId: made.drawnId }, { linkToken: made.linkToken }, { loginId: made.ids[1] }];
    expect(await tally(claims.map((claim) => signInFrom(address, made, claim)))).toEqual({ ok: 3 });
    expect((await signInFrom('192.0.2.2', made, madeUp(1))).statusCode).toBe(401);

    await guessInTurn(address, made, Array(10).fill(made.drawnId));
    expect((await signInFrom(address, made, { loginId: made.drawnId })).body).toBe(slip.body);
  });

  test('from many sources is refused after 10,000 a day', async () => {
    const made = await makeTest(app);
    const { key } = counterOf('examineesInAll');
    await signInFrom('198.51.100.1', made, madeUp(1));
    await app.sql.updateTable('failureCounts').set({ count: 9999 }).where('key', '=', key).execute();

    expect((await signInFrom('198.51.100.2', made, madeUp(1))).statusCode).toBe(401);
    expect((await signInFrom('198.51.100.3', made, madeUp(1))).statusCode).toBe(429);
    expect((await signIn(made)).statusCode).toBe(200);
    await app.sql.deleteFrom('failureCounts').where('key', '=', key).execute();
  });
});

describe("guesses across a roster's own IDs", () => {
  const pausedTests = async (client) =>
    (await client.call(calls.getHome)).topics.find(({ kind }) => kind === 'pausedIds')?.matters;
  const mailsAbout = (made) =>
    app.sql.selectFrom('mails').selectAll().where('customerId', '=', made.customer.id).execute();

  test('300 students behind one router get in, though every fourth slips and one keeps guessing at a friend', async () => {
    const made = await makeClass(302);
    const [friend, ...students] = made.ids;
    await guessInTurn('192.0.2.10', made, Array(30).fill(friend));
    await guessInTurn(
      '192.0.2.10',
      made,
      students.filter((_, index) => index % 4 === 0),
    );

    expect(await tally(students.map((loginId) => signInFrom('192.0.2.10', made, { loginId })))).toEqual({
      ok: 300,
    });
    expect(await mailsAbout(made)).toEqual([]);
  });

  test('sent at once are cut off, the right ones among them too', async () => {
    const made = await makeClass(400);
    const guesses = made.ids.map((loginId, index) =>
      signInFrom('192.0.2.20', made, { loginId, birthDate: index < 300 ? wrongDate : birthDate }),
    );
    const { exam_sign_in_failed: checked, ...others } = await tally(guesses);

    // Attempts that held a connection when the limit was reached are still checked.
    expect(checked).toBeGreaterThanOrEqual(133);
    expect(checked).toBeLessThanOrEqual(133 + app.services.settings.databaseConnections);
    expect(others).toEqual({ id_sign_in_paused: 399 - checked });
    expect(await mailsAbout(made)).toHaveLength(1);
  });

  test('pause one source and then all, whatever succeeds between, and spare drawn IDs and links', async () => {
    const made = await makeClass(60);
    const statusFrom = async (address, claim) => (await signInFrom(address, made, claim)).statusCode;
    const own = { loginId: made.ids[58] };

    await guessInTurn('192.0.2.30', made, made.ids.slice(0, 49));
    expect(await statusFrom('192.0.2.30', own)).toBe(200);
    expect(await guessInTurn('192.0.2.30', made, ['S9999999', made.ids[0]])).toEqual({
      exam_sign_in_failed: 1,
      id_sign_in_paused: 1,
    });
    expect(await statusFrom('192.0.2.31', own)).toBe(200);

    await guessInTurn('192.0.2.31', made, made.ids.slice(0, 25));
    await guessInTurn('192.0.2.32', made, made.ids.slice(0, 25));
    const before = await countRows();
    const refusal = await signInFrom('192.0.2.33', made, own);
    expect(refusal.json()).toMatchObject({ status: 429, code: 'id_sign_in_paused', retryAfterSeconds: 864 });
    expect((await signInFrom('192.0.2.33', made, { loginId: 'S9999998' })).body).toBe(refusal.body);
    expect(await countRows()).toEqual(before);

    expect(await statusFrom('192.0.2.30', { loginId: made.drawnId })).toBe(200);
    expect(await statusFrom('192.0.2.30', { linkToken: made.linkToken })).toBe(200);
    const otherTest = await makeClass(2);
    expect((await signInFrom('192.0.2.30', otherTest, { loginId: otherTest.ids[0] })).statusCode).toBe(200);

    app.setClock('2027-03-01T10:14:24+09:00');
    expect(await statusFrom('192.0.2.33', own)).toBe(200);
  });

  test('are told to the owner, who can let one person in, or everyone', async () => {
    const made = await makeClass(60);
    const owner = await app.signIn(made.customer.loginId);
    const statusOf = async (loginId) => (await signInFrom('192.0.2.40', made, { loginId })).statusCode;
    const lockOf = async (seat) => (await owner.call(calls.getAssistance, { params: seat })).lockedUntil;
    await guessInTurn('192.0.2.40', made, made.ids.slice(0, 50));
    await guessInTurn('192.0.2.41', made, made.ids.slice(0, 50));

    const matters = [{ testId: made.id, pausedAt: '2027-03-01T10:00:00.000+09:00' }];
    expect(await pausedTests(owner)).toMatchObject(matters);
    expect(await pausedTests(made.staff)).toMatchObject(matters);
    expect(await mailsAbout(made)).toMatchObject([
      { recipient: 'hanako@example.com', body: expect.stringContaining('個別リンク') },
    ]);
    expect([await lockOf(made.seats[0]), await lockOf(made.seats[1])]).toEqual([
      null,
      '2027-03-01T10:14:24.000+09:00',
    ]);

    await owner.call(calls.unlockExaminee, { params: made.seats[1], body: { reason: '本人から電話' } });
    expect(await lockOf(made.seats[1])).toBeNull();
    expect(await guessInTurn('192.0.2.40', made, [made.ids[0]])).toEqual({ id_sign_in_paused: 1 });
    expect([await statusOf(made.ids[0]), await statusOf(made.ids[1])]).toEqual([200, 429]);

    await owner.call(calls.resumeIdSignIn, { params: made });
    expect(await statusOf(made.ids[1])).toBe(200);
    expect(await pausedTests(owner)).toBeUndefined();

    await guessInTurn('192.0.2.40', made, made.ids.slice(0, 50));
    expect(await mailsAbout(made)).toHaveLength(2);
  });

  test('are mailed only within the quota for notices, and shown and logged all the same', async () => {
    const made = await makeClass(60);
    await app.admin.call(calls.setCustomerQuotas, { params: made.customer, body: { noticeMails: 1 } });
    for (let round = 0; round < 2; round++) {
      await guessInTurn('192.0.2.45', made, made.ids.slice(0, 50));
      expect(await pausedTests(made.staff)).toHaveLength(1);
      await made.staff.call(calls.resumeIdSignIn, { params: made });
    }
    expect(await mailsAbout(made)).toHaveLength(1);
    const events = app.sql
      .selectFrom('auditEvents')
      .select('event')
      .where('customerId', '=', made.customer.id);
    expect(await events.where('event', '=', 'test.idSignInPaused').execute()).toHaveLength(2);
  });

  test('from one source show on the seats that they keep out, each of which can be unlocked', async () => {
    const made = await makeClass(60);
    const helpOf = (seat) => made.staff.call(calls.getAssistance, { params: seat });
    const statusOf = async (loginId) => (await signInFrom('192.0.2.45', made, { loginId })).statusCode;
    const [drawn, unlocked, other] = made.seats;
    await guessInTurn('192.0.2.45', made, made.ids.slice(0, 50));

    expect(await helpOf(unlocked)).toMatchObject({
      lockedUntil: null,
      sourcePausedUntil: '2027-03-01T10:28:48.000+09:00',
    });
    expect((await helpOf(drawn)).sourcePausedUntil).toBeNull();

    await made.staff.call(calls.unlockExaminee, { params: unlocked, body: { reason: '本人から電話' } });
    expect((await helpOf(unlocked)).sourcePausedUntil).toBeNull();
    expect([await statusOf(made.ids[0]), await statusOf(made.ids[1])]).toEqual([200, 429]);

    app.setClock('2027-03-01T10:28:48+09:00');
    expect((await helpOf(other)).sourcePausedUntil).toBeNull();
  });

  test('count a student number that happens to look drawn', async () => {
    const made = await makeClass(60, { prefix: 'K', first: 7_734_400 });
    await guessInTurn('192.0.2.50', made, made.ids.slice(0, 50));
    expect('K7734433').toMatch(new RegExp(drawnIdPattern));
    expect((await signInFrom('192.0.2.50', made, { loginId: 'K7734433' })).json().code).toBe(
      'id_sign_in_paused',
    );
  });

  test('do not concern a test whose IDs are all drawn', async () => {
    const made = await makeTest(app);
    const slips = Array.from({ length: 55 }, (_, index) => `slip${index}`);
    expect(await guessInTurn('192.0.2.60', made, slips)).toEqual({ exam_sign_in_failed: 55 });
    expect(await pausedTests(made.staff)).toBeUndefined();
  });

  test('are told from drawn IDs by an index with the same pattern', async () => {
    const { rows } = await sql`select pg_get_indexdef('seats_own_ids'::regclass) as definition`.execute(
      app.sql,
    );
    expect(rows[0].definition).toContain(`'${drawnIdPattern}'`);
  });
});
