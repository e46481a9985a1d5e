import { describe, expect, test } from 'vitest';
import { calls } from '../../../contract/calls.ts';
import { makeColleague } from '../../test-support/accounts.ts';
import {
  companyBody,
  finishPart,
  makeCustomer,
  makeExaminee,
  makePartner,
  makeTest,
  newLoginId,
} from '../../test-support/factories.ts';
import { password, startTestApp } from '../../test-support/test-app.ts';

const app = await startTestApp();

const detailsOf = (partner) => app.admin.call(calls.getPartnerDetails, { params: partner });
const save = (partner, body) => app.admin.send(calls.updatePartner, { params: partner, body });
const edit = async (partner, changes) => save(partner, { ...(await detailsOf(partner)), ...changes });
const signIn = async (body) => (await app.anyone.send(calls.signIn, { body })).statusCode;

test('every field is stored', async () => {
  const fields = {
    prefecture: '東京都',
    address1: '千代田区千代田1-1',
    address2: '架空ビル3階',
    phone: '03-0000-0001',
    fax: '03-0000-0002',
    contactPhone: '03-0000-0003',
    secondContactName: '架空 次郎',
    secondContactEmail: 'jiro@example.com',
    systemName: '架空適性',
    allowsTestRequests: true,
    elementNames: ['', '粘り'],
  };
  const partner = await makePartner(app, { ...fields, postcode: '１００ー０００１' });
  expect(await detailsOf(partner)).toMatchObject({
    ...fields,
    postcode: '100-0001',
    owner: { loginId: partner.loginId },
  });
});

test.each([
  [{ name: '　' }, 'name', '企業名は必須です。'],
  [{ loginId: '' }, 'loginId', 'ログインIDは必須です。'],
  [{ loginId: 'abc' }, 'loginId', 'ログインIDは半角英数4文字以上8文字以下で入力してください。'],
  [{ loginId: 'abcdefghi' }, 'loginId', '4文字以上8文字以下'],
  [{ password: '' }, 'password', 'パスワードは必須です'],
  [{ password: 'alllower1' }, 'password', '半角8文字以上、半角15文字以内。'],
  [{ contactName: '' }, 'contactName', '担当者氏名は必須です。'],
  [{ contactEmail: '' }, 'contactEmail', 'メールアドレスは必須です。'],
  [{ contactEmail: 'a@example' }, 'contactEmail', 'メールアドレスの形式に誤りがあります。'],
  [{ secondContactEmail: 'a@' }, 'secondContactEmail', 'メールアドレスの形式に誤りがあります。'],
  [{ postcode: '100-001' }, 'postcode', '3桁と4桁'],
  [{ prefecture: '東京' }, 'prefecture', '正式な名前'],
  [{ address1: 'あ'.repeat(1001) }, 'address1', '1,000文字以内'],
  [{ elementNames: Array(15).fill('名') }, 'elementNames', '14個まで'],
  [{ licences: { NONE: 1 } }, 'licences.NONE', '検査種別「NONE」はありません。'],
])('refusal %# names its field', async (fields, field, message) => {
  const response = await app.admin.send(calls.createPartner, { body: { ...companyBody('拒否'), ...fields } });
  expect(response.json().errors).toEqual([{ field, message: expect.stringContaining(message) }]);
  expect((await app.admin.call(calls.listPartners, { query: { search: '拒否' } })).total).toBe(0);
});

test('search ignores width, case, spaces and kana script', async () => {
  const { id } = await makePartner(app, { name: 'ミホン ABC 販売' });
  const { items } = await app.admin.call(calls.listPartners, { query: { search: 'みほんａｂｃ' } });
  expect(items.map((item) => item.id)).toEqual([id]);
});

describe('an edit', () => {
  test('keeps the password when it is blank, and logs which fields changed', async () => {
    const partner = await makePartner(app);
    const loginId = newLoginId();
    await edit(partner, { name: '新社名', loginId, password: '' });

    expect(await signIn({ loginId, password })).toBe(200);
    const event = await app.sql
      .selectFrom('auditEvents')
      .select('fields')
      .where('partnerId', '=', partner.id)
      .where('event', '=', 'partner.updated')
      .executeTakeFirst();
    expect(event.fields).toEqual(['name', 'loginId']);
  });

  test('of the password ends the sign-ins made with the old one', async () => {
    const partner = await makePartner(app);
    await edit(partner, { password: 'Changed123' });
    expect((await partner.client.send(calls.getPartner, { params: partner })).statusCode).toBe(401);
    expect(await signIn({ loginId: partner.loginId, password: 'Changed123' })).toBe(200);
  });

  test("by a second owner cannot set the first owner's password", async () => {
    const partner = await makePartner(app);
    const { client } = await makeColleague(app, partner);
    const body = { ...(await detailsOf(partner)), password: 'Changed123' };
    const refused = await client.send(calls.updatePartnerDetails, { params: partner, body });
    expect(refused.json().errors).toMatchObject([{ field: 'password' }]);
    expect(await signIn({ loginId: partner.loginId, password })).toBe(200);
  });

  test.each([
    ['has no name of its own', {}, { contactName: '後任' }, '後任'],
    ['has a name of its own', { name: '別人' }, { contactName: '後任' }, '別人'],
    [
      'goes to the new inbox',
      { name: '別人' },
      { contactName: '後任', contactEmail: 'new@example.com' },
      '後任',
    ],
  ])("of the contact, when the first owner's account %s", async (_, own, contact, loggedName) => {
    const partner = await makePartner(app);
    const [account] = (await app.admin.call(calls.listPartnerAccounts, { params: partner })).items;
    await app.admin.call(calls.updateAccount, { params: account, body: { ...account, ...own } });
    await edit(partner, contact);
    await app.signIn(partner.loginId);

    const query = { account: partner.loginId, kind: 'signIn' };
    const { items } = await app.admin.call(calls.listAuditEvents, { query });
    expect(items.map(({ accountName }) => accountName)).toEqual([loggedName, '架空 花子']);
  });

  test('of a login ID that the accounts screen has changed meanwhile is a conflict', async () => {
    const partner = await makePartner(app);
    const [account] = (await app.admin.call(calls.listPartnerAccounts, { params: partner })).items;
    await app.admin.call(calls.updateAccount, {
      params: account,
      body: { ...account, loginId: newLoginId() },
    });
    const refused = await edit(partner, { loginId: newLoginId(), expectedLoginId: partner.loginId });
    expect(refused.json().code).toBe('edit_conflict');
  });

  test('to a login ID in use changes nothing', async () => {
    const partner = await makePartner(app);
    const response = await edit(partner, { name: '新社名', loginId: 'ADMIN' });
    expect(response.json().code).toBe('login_id_taken');
    expect(await detailsOf(partner)).toMatchObject({ name: '架空パートナー', version: 1 });
  });

  test('sent twice at once is saved, and buys, once', async () => {
    const partner = await makePartner(app, { licences: { PFS: 10 } });
    const body = { ...(await detailsOf(partner)), licenceChanges: { PFS: 5 } };
    const responses = await Promise.all([save(partner, body), save(partner, body)]);

    expect(responses.map((response) => response.statusCode).sort()).toEqual([204, 409]);
    expect((await detailsOf(partner)).licences).toMatchObject([{ purchased: 15 }]);
  });

  test("by differences alone keeps another admin's purchase", async () => {
    const partner = await makePartner(app, { licences: { PFS: 100 } });
    const opened = await detailsOf(partner);
    await app.admin.call(calls.purchaseLicences, { params: partner, body: { code: 'PFS', quantity: 20 } });
    await save(partner, { ...opened, licenceChanges: { PFS: 50, MINI: 0 } });
    expect((await detailsOf(partner)).licences).toEqual([{ code: 'PFS', purchased: 170, reserved: 0 }]);
  });

  test.each([
    [{ PFS: 20 }, 100],
    [{ PFS: 0 }, 80],
  ])('of a total that has moved meanwhile is a conflict: %o', async (licenceChanges, total) => {
    const partner = await makePartner(app, { licences: { PFS: 80 } });
    const opened = await detailsOf(partner);
    await app.admin.call(calls.purchaseLicences, { params: partner, body: { code: 'PFS', quantity: 20 } });

    const refused = await save(partner, { ...opened, licenceChanges, licenceTotals: { PFS: total } });
    expect(refused.json().code).toBe('edit_conflict');
    expect(await detailsOf(partner)).toMatchObject({ version: 1, licences: [{ purchased: 100 }] });
  });

  test('never takes back reserved licences', async () => {
    const partner = await makePartner(app, { licences: { PFS: 10 } });
    await makeTest(app, { seats: 4 }, await makeCustomer(app, partner));

    const refused = await edit(partner, { name: '新社名', licenceChanges: { PFS: -7 } });
    expect(refused.json()).toMatchObject({ code: 'licences_in_use', sellable: 6 });
    expect((await detailsOf(partner)).name).toBe('架空パートナー');
    expect((await edit(partner, { licenceChanges: { PFS: -6 } })).statusCode).toBe(204);
  });

  test('by the partner itself reaches neither name, login ID, element names nor licences', async () => {
    const partner = await makePartner(app);
    const before = await detailsOf(partner);
    const beyond = { name: '別名', loginId: newLoginId(), elementNames: ['別'], licenceChanges: { PFS: 9 } };
    await partner.client.call(calls.updatePartnerDetails, {
      params: partner,
      body: { ...before, ...beyond, phone: '03-0000-0001' },
    });
    expect(await detailsOf(partner)).toEqual({ ...before, phone: '03-0000-0001', version: 2 });
  });
});

test('a new test copies the element names, and keeps them when the partner renames', async () => {
  const { names } = await app.admin.call(calls.listElements, {});
  expect(names).toHaveLength(14);
  expect([names[0], ...names.slice(12)]).toEqual(['挑戦', '平均', '標準偏差']);

  const partner = await makePartner(app, { elementNames: ['開拓心', ...Array(11).fill(''), '中心', '幅'] });
  const parts = [{ code: 'PFS' }, { code: 'MINI' }];
  const made = await makeTest(app, { parts }, await makeCustomer(app, partner));
  await edit(partner, { elementNames: ['冒険心'] });

  const stored = app.sql.selectFrom('parts').select('scaleNames').where('testId', '=', made.id);
  expect(await stored.orderBy('position').execute()).toEqual([
    { scaleNames: { challenge: '開拓心' } },
    { scaleNames: {} },
  ]);
  const examinee = await makeExaminee(app, made);
  await finishPart(examinee);
  expect((await made.staff.send(calls.getExaminee, { params: examinee })).body).toContain('開拓心');
});
