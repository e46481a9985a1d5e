import { describe, expect, test } from 'vitest';
import { calls } from '../../../contract/calls.ts';
import { defaultPurposes } from '../../../domain/examinees/privacy-notice.ts';
import {
  birthDate,
  companyBody,
  finishPart,
  makeCustomer,
  makeExaminee,
  makePartner,
  makeTest,
  testBody,
} from '../../test-support/factories.ts';
import { password, startTestApp } from '../../test-support/test-app.ts';
import { logoFile, textFile } from '../files/files.test-support.ts';
import { storageKey } from '../files/removal.ts';

const app = await startTestApp({ BASE_URL: 'https://exam.example.com' });
const partner = await makePartner(app);
const staff = partner.client;

const newCustomer = (fields = {}) => makeCustomer(app, partner, fields);
const detailsOf = (customer) => staff.call(calls.getCustomerDetails, { params: customer });
const save = (customer, body) => staff.send(calls.updateCustomer, { params: customer, body });
const edit = async (customer, changes) => save(customer, { ...(await detailsOf(customer)), ...changes });
const show = (made, isVisible) => staff.send(calls.setTestVisibility, { params: made, body: { isVisible } });
const addTest = (customer) => staff.send(calls.createTest, { params: customer, body: testBody() });
const remove = (customer) => staff.send(calls.deleteCustomer, { params: customer });
const signIn = ({ loginId }) => app.anyone.send(calls.signIn, { body: { loginId, password } });

const flags = [
  'allowsTrend',
  'allowsRosterUpload',
  'allowsPdf',
  'allowsPdfWeights',
  'allowsExcelWeights',
  'allowsFileUpload',
  'usesHttps',
  'isVisible',
];

test.each(flags)('%s is stored by itself, and the flags left out are on', async (name) => {
  const details = await detailsOf(await newCustomer({ [name]: false }));
  expect(flags.filter((flag) => details[flag] !== true)).toEqual([name]);
});

test('an edit that leaves a flag out is refused', async () => {
  const response = await edit(await newCustomer({ allowsPdf: false }), { allowsPdf: undefined });
  expect(response.json().errors).toMatchObject([{ field: 'allowsPdf' }]);
});

test('the later of two edits is told, and overwrites nothing', async () => {
  const customer = await newCustomer();
  const opened = await detailsOf(customer);
  await save(customer, { ...opened, contactDepartment: '人事部' });

  expect((await save(customer, { ...opened, contactDepartment: '総務部' })).json().code).toBe(
    'edit_conflict',
  );
  expect((await detailsOf(customer)).contactDepartment).toBe('人事部');
});

test('search finds a name in either kana, and takes % as a character', async () => {
  const { id } = await newCustomer({ name: 'サクラ工業' });
  const find = (search) => staff.call(calls.listCustomers, { params: partner, query: { search } });
  expect((await find('さくら')).items).toMatchObject([{ id }]);
  expect((await find('%')).total).toBe(0);
});

test("switching PDFs off stops the customer's sign-in at once, and not the partner's", async () => {
  const customer = await newCustomer();
  const examinee = await makeExaminee(app, await makeTest(app, {}, customer));
  await finishPart(examinee);
  const client = await app.signIn(customer.loginId);
  const pdfStatus = async (caller) =>
    (await caller.send(calls.downloadReport, { params: examinee })).statusCode;
  expect(await pdfStatus(client)).toBe(200);

  await edit(customer, { allowsPdf: false, allowsFileUpload: false });
  expect([await pdfStatus(client), await pdfStatus(staff)]).toEqual([403, 200]);
  expect((await client.call(calls.getSession, {})).user.abilities).not.toContain('files.upload');
});

test.each([
  [true, 'https'],
  [false, 'http'],
])('with usesHttps %s the slips link to %s', async (usesHttps, scheme) => {
  const made = await makeTest(app, {}, await newCustomer({ usesHttps }));
  const { url } = await staff.call(calls.getSlips, { params: made });
  expect(url).toBe(`${scheme}://exam.example.com/exam?k=${made.key}`);
});

describe('a privacy notice of its own', () => {
  test('is what examinees read, until it is given up', async () => {
    const privacyNotice = `当社の方針\n${'あ'.repeat(9994)}`;
    const customer = await newCustomer({ privacyNotice });
    const { client } = await makeExaminee(app, await makeTest(app, {}, customer));
    expect((await client.call(calls.getExamSession, {})).privacyNotice).toContain(privacyNotice);

    await edit(customer, { privacyNotice: null });
    expect((await client.call(calls.getExamSession, {})).privacyNotice).toContain(defaultPurposes.ja[0]);
  });

  test.each([
    [0, '必須です'],
    [10_001, '10,000文字以内'],
  ])('cannot have %i characters', async (length, message) => {
    const body = { ...companyBody('架空'), privacyNotice: 'あ'.repeat(length) };
    expect((await staff.send(calls.createCustomer, { params: partner, body })).json().detail).toContain(
      message,
    );
  });
});

describe('hiding', () => {
  test('a test shuts examinees out, and showing it again has lost nothing', async () => {
    const made = await makeTest(app, {}, await newCustomer());
    const { client, part } = await makeExaminee(app, made);
    const { seq } = await client.call(calls.startPart, { params: part });
    await client.call(calls.saveAnswers, { params: part, body: { seq: seq + 1, answers: { 1: 3 } } });

    await show(made, false);
    const body = { key: made.key, loginId: made.seats[1].loginId, birthDate };
    expect((await app.anyone.send(calls.examSignIn, { body })).json().code).toBe('unknown_test');
    const late = { seq: seq + 2, answers: { 2: 5 } };
    expect((await client.send(calls.saveAnswers, { params: part, body: late })).statusCode).toBe(401);

    await show(made, true);
    expect((await client.call(calls.startPart, { params: part })).answers).toEqual({ 1: 3 });
  });

  test('a customer needs its tests hidden first, and ends its sign-ins for good', async () => {
    const customer = await newCustomer();
    const made = await makeTest(app, {}, customer);
    const client = await app.signIn(customer.loginId);
    const refused = await edit(customer, { isVisible: false });
    expect(refused.json()).toMatchObject({ code: 'customer_has_visible_tests', count: 1 });

    await show(made, false);
    expect((await edit(customer, { isVisible: false })).statusCode).toBe(204);
    expect((await signIn(customer)).statusCode).toBeGreaterThanOrEqual(401);
    expect((await show(made, true)).json().code).toBe('customer_hidden');
    expect((await addTest(customer)).json().code).toBe('customer_hidden');

    await edit(customer, { isVisible: true });
    expect((await client.send(calls.getCustomer, { params: customer })).statusCode).toBe(401);
    expect((await signIn(customer)).statusCode).toBe(200);
  });

  test.each([
    ['shown', (made) => show(made, true)],
    ['created', (made) => addTest(made.customer)],
  ])('a customer while a test is being %s lets exactly one through', async (_, act) => {
    for (let round = 0; round < 5; round++) {
      const made = await makeTest(app, {}, await newCustomer());
      await show(made, false);
      const hidden = { ...(await detailsOf(made.customer)), isVisible: false };
      const responses = await Promise.all([act(made), save(made.customer, hidden)]);
      expect(responses.map(({ statusCode }) => statusCode < 300 || statusCode).sort()).toEqual([409, true]);
    }
  });
});

describe('deleting a customer', () => {
  test('ends its sign-ins and frees its login ID', async () => {
    const customer = await newCustomer();
    const client = await app.signIn(customer.loginId);
    expect((await remove(customer)).statusCode).toBe(204);

    expect((await staff.send(calls.getCustomer, { params: customer })).statusCode).toBe(404);
    expect((await client.call(calls.getSession, {})).user).toBeNull();
    expect((await signIn(await newCustomer({ loginId: customer.loginId }))).statusCode).toBe(200);
  });

  test('takes its attachments and logo out of storage', async () => {
    const customer = await newCustomer();
    await staff.call(calls.attachToCustomer, { params: customer, file: textFile() });
    await staff.call(calls.setCustomerLogo, { params: customer, file: await logoFile() });
    const files = await app.sql
      .selectFrom('storedFiles')
      .select('id')
      .where('customerId', '=', customer.id)
      .execute();
    expect(files).toHaveLength(2);

    expect((await remove(customer)).statusCode).toBe(204);
    const isStored = async ({ id }) => Boolean((await app.services.storage.open(storageKey(id)))?.destroy());
    await expect.poll(() => Promise.all(files.map(isStored)), { timeout: 20_000 }).toEqual([false, false]);
  });

  test('is refused while it has a test, even a hidden one', async () => {
    const made = await makeTest(app, {}, await newCustomer());
    await show(made, false);
    expect((await remove(made.customer)).json()).toMatchObject({ code: 'customer_has_tests', count: 1 });
  });

  test('while a test is being created lets exactly one through', async () => {
    const customer = await newCustomer();
    const responses = await Promise.all([addTest(customer), remove(customer)]);
    expect(responses.map(({ statusCode }) => statusCode).join()).toMatch(/^(201,409|404,204)$/);
  });
});
