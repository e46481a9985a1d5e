import { describe, expect, test, vi } from 'vitest';
import { browserHeader } from '../../contract/call.ts';
import { calls } from '../../contract/calls.ts';
import { logoFile, textFile } from '../features/files/files.test-support.ts';
import { codeFor, enableSecondFactor } from '../test-support/accounts.ts';
import { answerPart, finishPart, makeExaminee, makePartner, makeTest } from '../test-support/factories.ts';
import { password, startTestApp } from '../test-support/test-app.ts';
import { aliasCaller, bearer } from './caller.test-support.ts';
import { examples } from './examples.test-support.ts';

// All companies and people here are invented.

const app = await startTestApp();
const anyone = aliasCaller(app);
const address = '203.0.113.7';

async function logIn(login_id: string) {
  const { token, user } = await anyone.call('login', { login_id, password });
  return { ...aliasCaller(app, bearer(token), address), user };
}

const admin = await logIn('admin');

describe('a season’s work, in the specification’s words alone', () => {
  let partner: Awaited<ReturnType<typeof logIn>>;
  let ids: { partner_id: string; customer_id?: string; test_id?: string };
  let key: string;

  test('the admin keeps the entries and registers a partner', async () => {
    expect(await anyone.call('test')).toBe('success');
    const { user: entries } = await admin.call('user/admin', { type: 'admin' });
    const second = { login_id: 'second', password, person: '架空 次郎', person_address: 'jiro@example.com' };
    const blank = { login_id: '', password: '', person: null, person_address: '' };
    expect((await admin.send('user/adminEdit', [second, { ...second, login_id: 'x' }])).statusCode).toBe(422);
    expect((await admin.call('user/admin')).user).toEqual(entries);
    await admin.call('user/adminEdit', [{ ...entries[0], password: '' }, second, blank]);
    await admin.call('user/adminEdit', { user: [{ login_id: 'second', person: '架空 二郎' }] });
    expect((await logIn('second')).user).toMatchObject({ type: 'admin', person: '架空 二郎' });

    expect((await admin.call('pref'))[12]).toEqual({ id: 13, name: '東京都' });
    expect(await admin.call('element')).toHaveLength(14);
    expect((await admin.call('license')).flatMap(({ list }) => list)).toContainEqual({
      code: 'PFS',
      text: expect.any(String),
    });

    const fields = {
      name: '架空販売',
      login_id: 'hanbai',
      post_code: '100-0001',
      system_name: '架空検査',
      person: '架空 花子',
      person_address: 'hanako@example.com',
      element2: '協働',
    };
    const licences = { licensesKey: ['PFS', 'MINI'], licensesBody: ['100', ''] };
    const { id } = await admin.call('user/setUserData', {
      ...fields,
      ...licences,
      password,
      pref: '13',
      requestFlag: 'true',
    });
    await admin.call('user/editPartnerData', {
      id,
      password: '',
      element3: '挑戦',
      licenses: { PFS: 80 },
      licensesBody: [],
    });
    await admin.call('user/setUserLicense', { id, licensesKey: ['MINI'], licensesBody: [0] });

    partner = await logIn('hanbai');
    ids = { partner_id: id };
    expect(partner.user).toMatchObject({ id, type: 'partner', system_name: '架空検査' });
    await partner.call('user/editPartner', { name: '別の名前', tel: '03-0000-0000' });
    expect((await partner.call('user/getPartnerDetailData', { partnerId: id })).user).toMatchObject({
      ...fields,
      pref: '東京都',
      tel: '03-0000-0000',
      requestFlag: 1,
      element3: '挑戦',
      licenses: { PFS: 80 },
    });
  });

  test('the partner registers a customer, with logos', async () => {
    const path = await partner.call('user/upload', { photo: await logoFile() });
    await partner.call('user/editUserPdfLogo', { partnerId: ids.partner_id, pdfImagePath: path });
    const { pdfImagePath } = await partner.call('user/getUserPdfLogo', { partnerId: ids.partner_id });
    expect((await partner.open(pdfImagePath)).headers['content-type']).toBe('image/png');

    const fields = {
      name: '架空商事',
      login_id: 'shoji',
      tanto_name: '架空 三郎',
      tanto_address: 'saburo@example.com',
      tanto_busyo: '人事部',
      privacy: 1,
      privacyText: '架空の文面',
    };
    const form = { ...ids, ...fields, password, post_code: '-', trendFlag: '0', csvFlag: true };
    expect(
      (
        await partner.send('user/setCustomerAdd', { ...form, logoImagePath: 'data:image/png;base64,AAAA' })
      ).json().code,
    ).toBe('image_invalid');
    const { id } = await partner.call('user/setCustomerAdd', { ...form, logoImagePath: path });
    ids.customer_id = id;

    const stored = await partner.call('user/getCustomerEdit', { ...ids, type: 'customer', edit_id: id });
    expect(stored).toMatchObject({
      ...fields,
      trendFlag: 0,
      csvFlag: 1,
      sslFlag: 1,
      logoImagePath: expect.any(String),
    });
    await partner.call('user/customerEdit', stored);
    await partner.call('user/customerEdit', { id, password: '', tel: 123 });
    expect(await partner.call('user/getUserData', { id })).toEqual({ ...stored, tel: '123' });

    const check = (loginid: string, editid: string) => partner.call('user/checkLoginID', { loginid, editid });
    expect([
      await check('SHOJI', ''),
      await check('shoji', id),
      await check('hanbai', id),
      await check('free', '0'),
    ]).toEqual(['success', '', 'success', '']);
    expect(await check('hanbai', ids.partner_id)).toBe('');
    const customer = await logIn('shoji');
    expect(
      (await customer.call('user/getPartnerDetail', { partnerId: id, type: 'customer' })).user.system_name,
    ).toBe('架空検査');
  });

  test('a weight master and a test', async () => {
    const id = ids.customer_id;
    expect((await partner.call('user/getUserElement', ids))[1]).toEqual({ id: 2, note: '協働' });
    const { id: weightid } = await partner.call('weight/setWeightMaster', {
      id,
      name: '営業',
      wt1: '1.5',
      wt2: '-.25',
      wt3: '',
      ave: '',
      hensa: '１０',
    });
    await partner.call('weight/editWeightMaster', { id, weightid, wt4: 2 });
    expect(await partner.call('weight/getWeightMaster', { id })).toEqual([
      { id: weightid, name: '営業', date: '2027-03-01 10:00' },
    ]);
    expect(await partner.call('weight/getWeightMasterDetail', { weightid, customer_id: id })).toMatchObject({
      wt1: 1.5,
      wt2: -0.25,
      wt3: 0,
      wt4: 2,
      ave: null,
      hensa: 10,
    });
    await partner.call('weight/editStatusWeightMaster', { id, weightid });
    expect(await partner.call('weight/getWeightMaster', { id })).toEqual([]);

    const created = await partner.call('test/setTest', {
      ...ids,
      user_id: id,
      testname: '新卒採用',
      testcount: '5',
      startdaytime: '2027-2-28 0:00',
      enddaytime: '2027-03-31 23:59:00',
      mailremaincount: '',
      loginflag: 0,
      logintext: '使わない文',
      movietype: '3',
      moviedisplayurl: '',
      pdfuseflag: '1',
      pdfstartday: '2027-03-01',
      pdfendday: '2027-04-30',
      pdfcountflag: false,
      pdflimitcount: 0,
      pdf: [1, '2'],
      status: 1,
      parts: {
        PFS: { status: true, timelimit: '', weightFlag: 1, weight1: '1', weight2: '0.5' },
        'BA-J3': { status: false },
      },
    });
    ids.test_id = created.id;
    key = created.k;
    expect(await partner.call('test/getTestEditData', ids)).toMatchObject({
      testcount: 5,
      startdaytime: '2027-02-28 00:00',
      enddaytime: '2027-03-31 23:59',
      loginflag: 0,
      pdfuseflag: 1,
      pdfendday: '2027-04-30',
      pdfcountflag: 0,
      pdf: [1, 2],
      parts: [{ code: 'PFS', weightFlag: 1, weight2: 0.5, weight12: 0 }],
    });
    expect((await partner.call('test/getQRParam', ids)).k).toBe(key);
    expect((await partner.call('test/getQRLists', ids)).items).toHaveLength(5);
  });

  test('a roster, an edit and two sittings', async () => {
    const roster = '番号,受検者ID,氏名,生年月日,メールアドレス\n1,A001,佐野 翼,2004/4/2,sano@example.com\n';
    const fields = { file: textFile('名簿.csv', roster), ...ids, csvUploadType: '2' };
    // getQRLists handed out the ID that this roster replaces.
    expect((await partner.send('csvupload/updateCsvExam', fields)).json().code).toBe('roster_unconfirmed');
    await partner.call('csvupload/updateCsvExam', { ...fields, confirmRenames: '1' });
    const [upload] = (await partner.call('csvupload/getCsvUploadList', ids)).items;
    expect(upload).toMatchObject({ total: 1, notrows: 0, filename: '名簿.csv', type: 2 });
    expect((await partner.open(upload.filepath)).body).toBe(roster);

    const { list } = await partner.call('test/getTestDetail', ids);
    const edit = { ...ids, edit_id: list[0].id };
    const stored = await partner.call('examEdit/getExamEditData', edit);
    expect(stored).toMatchObject({ email: 'A001', name: '佐野 翼', password: '2004/04/02' });
    await partner.call('examEdit/editExamEditData', {
      ...edit,
      ...stored,
      email: 'B002',
      gender: '2',
      passflag: '1',
      memo1: '面接へ',
    });
    expect(await app.admin.call(calls.getExamineeDetails, { params: list[0] })).toMatchObject({
      loginId: 'B002',
      gender: 2,
      verdict: 1,
      memo1: '面接へ',
      email: 'sano@example.com',
    });
    expect((await partner.send('examEdit/editExamEditData', { ...edit, name: '別の 人' })).json().code).toBe(
      'rename_unconfirmed',
    );

    const seats = [{ loginId: 'B002' }, { loginId: list[1].email }];
    await finishPart(await makeExaminee(app, { key, seats }));
    await answerPart(await makeExaminee(app, { key, seats }, { seat: 1 }));
  });

  test('a partner that names nobody gets its own licences', async () => {
    const own = await partner.call('user/getUserLisence', { user_id: ids.partner_id });
    expect(own.items.length).toBeGreaterThan(0);
    expect(await partner.call('user/getUserLisence', {})).toEqual(own);
  });

  test('results, counts and exports', async () => {
    const { test: header, list } = await partner.call('csv/getPfs', ids);
    const {
      results: [{ scores, profile }],
    } = await app.admin.call(calls.getExaminee, { params: list[0] });
    expect(header).toMatchObject({
      testname: '新卒採用',
      partner_name: '架空販売',
      customer_name: '架空商事',
    });
    expect(list[0]).toMatchObject({
      email: 'B002',
      birth: '2004/04/02',
      age: 22,
      q1: 1,
      q5: 5,
      q36: 1,
      dev12: expect.closeTo(scores[11], 0.9),
      startdate: '2027-03-01',
      max: `dev${profile.scales.findIndex(({ id }) => id === profile.top[0].id) + 1}`,
      PFS: {
        endtime: '2027-03-01 10:00',
        level: profile.assessment.level,
        lv: profile.assessment.stressLevel,
      },
    });
    expect(list[1]).toMatchObject({ ended_at: null, PFS: { starttime: '2027-03-01 10:00', endtime: null } });
    expect(list[1]).not.toHaveProperty('q1');
    expect(await partner.call('test/getPFSTestDetail', { ...ids, exam_id: list[0].id })).toEqual(list[0]);

    const { partner_id } = ids;
    expect(
      (await partner.call('user/getLisencesList', { user_id: partner_id })).items.find(
        ({ code }) => code === 'PFS',
      ),
    ).toMatchObject({ num: 80, exam_count: 5, started_exam_count: 2, ended_exam_count: 1 });
    expect((await admin.call('user/getPartner')).data).toEqual([
      { id: partner_id, name: '架空販売', total: 80, buy: 75, jyuken: 5, syori: 1, zan: 4 },
    ]);
    expect((await partner.call('user/getCustomerList', { partner_id })).items).toMatchObject([
      { count: 5, syori: 1, zan: 4 },
    ]);
    const period = {
      partner_id,
      customer_id: 0,
      startdaytime: '2026-03-01 00:00:00',
      enddaytime: '2027/3/1',
    };
    expect(await partner.call('testExec/getExec', period)).toMatchObject([
      { testname: '新卒採用', examCount: 1, totalCount: 1 },
    ]);

    for (const [path, fields, start] of [
      ['excel/testExec', period, /^PK/],
      ['excel/create', { ...ids, type: '2' }, /^PK/],
      ['csvupload/csvUploadFile', ids, /番号,受検者ID.*\r\n1,B002/],
    ]) {
      const { file_path } = await partner.call(path, fields);
      expect((await anyone.open(file_path)).statusCode).toBe(401);
      expect((await partner.open(file_path)).body).toMatch(start);
    }
  });

  test('a bulk PDF, and the logs', async () => {
    await partner.call('pdf/setPDFUpload', { ...ids, type: 1, code: '1' });
    const latest = async () => (await partner.call('pdf/getPDFUpload', ids)).items[0];
    await vi.waitFor(async () => expect(await latest()).toMatchObject({ type: 3, code: 1, failure: null }), {
      timeout: 60_000,
      interval: 250,
    });
    expect((await partner.open((await latest()).file_path)).body).toMatch(/^%PDF/);

    const pdfLog = async (fields) => (await admin.call('pdfhistory/index', fields)).data.data;
    expect(
      await pdfLog({ customer_name: '商事', year: '2027', month: '3', day: '1', endDate: '2027-03-01' }),
    ).toMatchObject([{ testname: '新卒採用', exam_email: 'B002', pdf_id: 1, ip: address }]);
    expect(await pdfLog({ year2: 2027, month2: 2, day2: 28 })).toEqual([]);

    await partner.call('test/editTest', { edit_id: ids.test_id, testcount: 3, voidsHandedOut: 1 });
    expect(
      (await admin.call('testhistory/index', { search: '', year: '2027', month: '', day: null })).data.data,
    ).toMatchObject([
      { testtype: 'PFS', num: 2, status: 'delete' },
      { testtype: 'PFS', num: 5, status: 'add', customer_name: '架空商事' },
    ]);
    const edit = await app.sql
      .selectFrom('auditEvents')
      .select('address')
      .where('event', '=', 'test.updated')
      .executeTakeFirst();
    expect(edit).toEqual({ address });
  });

  test('attachments, deleting the test, and logging out', async () => {
    const file = textFile();
    const { id } = await partner.call('user/fileupload', { ...ids, file });
    const customer = await logIn('shoji');
    expect(await customer.call('fileupload/list', ids)).toMatchObject([
      { id, filename: file.name, size: file.size, openflag: 0 },
    ]);
    await customer.call('fileupload/openFlag', { id });
    const [opened] = await partner.call('fileupload/list', ids);
    expect(opened.openflag).toBe(1);
    expect((await partner.open(opened.filepath)).body).toBe(await file.text());
    await partner.call('fileupload/deleteStatus', { id });
    expect(await partner.call('fileupload/list', ids)).toEqual([]);

    expect((await partner.send('test/deleteTest', ids)).statusCode).toBe(422);
    await partner.call('test/deleteTest', { ...ids, testname: '新卒採用' });
    expect(await partner.call('test/getTestList', ids)).toEqual({ items: [], total: 0 });
    await partner.call('logout');
    expect((await partner.send('test/getTestList', ids)).statusCode).toBe(401);
  });
});

test('an edit keeps the settings that the specification lacks, and a list is not cut at a page', async () => {
  const made = await makeTest(app, {
    seats: 501,
    graceMinutes: 15,
    requiresLink: true,
    loginText: 'ようこそ',
    pdfLimit: 9,
    questionnaire: [{ id: 'a', kind: 'text', text: '感想' }],
    parts: [
      { code: 'MINI', timeLimitMinutes: 5 },
      { code: 'PFS', weights: { name: '営業', weights: [1, ...Array(11).fill(0)], sd: 3 } },
    ],
  });
  const test_id = made.id;
  const read = () => app.admin.call(calls.getTest, { params: made });
  const before = await read();

  await admin.call('test/editTest', { test_id, ...(await admin.call('test/getTest', { test_id })) });
  await admin.call('test/editTest', { test_id, testname: '改名', status: '0', parts: [{ code: 'PFS' }] });
  expect(await read()).toEqual({ ...before, name: '改名', isVisible: false, version: expect.any(Number) });
  const { list } = await admin.call('csv/getPfs', { test_id });
  expect(list.map(({ number }) => number)).toEqual(Array.from({ length: 501 }, (_, index) => index + 1));
});

test('login keeps the second factor and the throttle', async () => {
  const { client, loginId: login_id } = await makePartner(app);
  const { secret } = await enableSecondFactor(app, client);
  app.setClock('2027-03-01T10:01:00+09:00');
  const attempt = (fields) => anyone.send('login', { login_id, password, ...fields });
  expect((await attempt({})).json().code).toBe('code_required');
  expect((await attempt({ code: codeFor(app, secret) })).statusCode).toBe(200);

  await vi.waitUntil(async () => (await attempt({ password: 'Wr0ngPass' })).statusCode === 429, {
    timeout: 60_000,
    interval: 1,
  });
  const slowed = await attempt({});
  expect([slowed.statusCode, slowed.headers['retry-after']]).toEqual([429, expect.stringMatching(/^\d+$/)]);
});

test('login’s cookie opens a download, and with our header an alias', async () => {
  const [{ name, value, httpOnly }] = (await anyone.send('login', { login_id: 'admin', password })).cookies;
  expect(httpOnly).toBe(true);
  const cookie = `${name}=${value}`;
  const { file_path } = await admin.call('excel/testExec', { partner_id: (await makePartner(app)).id });
  expect((await aliasCaller(app, { cookie }).open(file_path)).statusCode).toBe(200);
  const logout = await aliasCaller(app, { cookie, [browserHeader]: '1' }).send('logout');
  expect(logout.cookies).toMatchObject([{ name, value: '' }]);
});

test('the specification’s raw-data address leads to the download, which is for admins alone', async () => {
  const { statusCode, headers } = await anyone.open('/examRowData/BA-J3');
  expect([statusCode, headers.location]).toEqual([302, '/api/v1/instruments/BA-J3/raw-data.csv?owner=new']);
  expect((await admin.open(headers.location)).body).toContain('仮名ID');
  expect((await anyone.open(headers.location)).statusCode).toBe(401);
  expect((await anyone.open('/examRowData/')).body).toContain('/static/staff/');
});

test.each([
  ['user/nothing', {}, 404, 'not_found'],
  ['test/getTest', { test_id: 12 }, 404, 'not_found'],
  ['test/getTest', { test_id: '..' }, 404, 'not_found'],
  ['test/getTest', {}, 422, 'test_id'],
  ['login', { login_id: { name: 'admin' } }, 422, 'login_id'],
  ['user/setUserData', { licenses: 'PFS' }, 422, 'licenses'],
  ['user/adminEdit', {}, 422, 'user'],
  ['user/adminEdit', Array(5).fill({}), 409, 'too_many_admins'],
  ['excel/create', { type: 3 }, 422, 'type'],
  ['user/upload', { file: textFile() }, 422, 'image_invalid'],
  ['pdfhistory/index', { year: 2027, month: 2, day: 31 }, 422, 'from'],
  ['pdfhistory/index', { year2: '来年' }, 422, 'year2'],
])('%s refuses %j', async (path, fields, status, fault) => {
  const response = await admin.send(path, fields);
  const { code, errors } = response.json();
  expect([response.statusCode, errors?.[0].field ?? code]).toEqual([status, fault]);
});

test('a value that is no number or flag is refused under the caller’s own field name', async () => {
  const partner = examples['user/setUserData']();
  const test_id = (await makeTest(app, { parts: [{ code: 'PFS' }] })).id;
  for (const [path, fields, field] of [
    ['user/setUserData', { ...partner, requestFlag: 'yes' }, 'requestFlag'],
    ['user/setUserData', { ...partner, licenses: { PFS: '0x10' } }, 'PFS'],
    ['test/editTest', { test_id, testcount: '五' }, 'testcount'],
    ['test/editTest', { test_id, loginflag: 'yes' }, 'loginflag'],
    ['test/editTest', { test_id, parts: { PFS: { weightFlag: 1, weight1: 1, weight3: 'x' } } }, 'weight3'],
  ]) {
    const response = await admin.send(path, fields);
    expect([response.statusCode, response.json().errors.map((error) => error.field)]).toEqual([422, [field]]);
  }
});

test('a body has the size limits of a call', async () => {
  const response = await admin.send('user/adminEdit', Array(20_001).fill(null));
  expect([response.statusCode, response.json().errors[0].message]).toEqual([
    422,
    expect.stringContaining('多すぎます'),
  ]);
});
