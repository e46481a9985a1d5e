import { expect, test } from 'vitest';
import { calls } from '../../../contract/calls.ts';
import { optionNames } from '../../../contract/test-options.ts';
import { makeCustomer, makePartner, makeTest, testBody } from '../../test-support/factories.ts';
import { startTestApp } from '../../test-support/test-app.ts';

const app = await startTestApp();

test('creating a test creates its numbered seats, up to 10,000', async () => {
  const customer = await makeCustomer(app, await makePartner(app, { licences: { PFS: 10_000 } }));
  const made = await makeTest(app, { seats: 10_000 }, customer);
  const lastPage = await made.staff.call(calls.listExaminees, { params: made, query: { page: 200 } });

  expect(lastPage.total).toBe(10_000);
  expect(lastPage.items).toHaveLength(50);
  expect(lastPage.items.at(-1)).toMatchObject({
    number: 10_000,
    name: null,
    birthDate: null,
    status: 'notStarted',
  });
  expect(made.seats[0].loginId).toMatch(/^[A-Z][A-Z0-9]{7}$/);
});

test('a test stored before a setting existed has its default, and the exam link shows only its own settings', async () => {
  const made = await makeTest(app, { asksName: false, pdfLimit: 2 });
  await app.sql
    .updateTable('tests')
    .set({ options: { pdfLimit: 2 } })
    .where('id', '=', made.id)
    .execute();
  expect(await made.staff.call(calls.getTest, { params: made })).toMatchObject({
    asksName: true,
    pdfLimit: 2,
  });

  const shown = await made.staff.call(calls.getExamTest, { params: made });
  expect(optionNames.filter((name) => name in shown)).toEqual([
    'showsRecommendedEnvironment',
    'requiresLink',
    'loginText',
  ]);
});

test('instants come back in Tokyo time, whatever offset they were sent in', async () => {
  const made = await makeTest(app, { startsAt: '2027-03-01T15:00:00Z' });
  expect(await made.staff.call(calls.getTest, { params: made })).toMatchObject({
    startsAt: '2027-03-02T00:00:00.000+09:00',
    state: 'notOpen',
    seats: 3,
    remainingCount: 3,
  });
});

const customer = await makeCustomer(app);

test.each([
  [{ name: ' 　' }, 'name', '検査名は必須です。'],
  [{ name: 'あ'.repeat(1001) }, 'name', '検査名は1,000文字以内で入力してください。'],
  [{ name: 'a\u0000b' }, 'name', '検査名に使えない文字'],
  [{ seats: 0 }, 'seats', '受検者数は1以上で入力してください。'],
  [{ seats: 1.5 }, 'seats', '受検者数は整数で入力してください。'],
  [{ seats: '十' }, 'seats', '受検者数は数値を入力してください。'],
  [{ seats: 10_001 }, 'seats', '最大登録数(10000)を超えています。'],
  [{ graceMinutes: 1441 }, 'graceMinutes', '終了後の猶予時間は1440分以下で入力してください。'],
  [{ startsAt: '2027-02-31T00:00:00+09:00' }, 'startsAt', '正しい日付を入力してください。'],
  [{ startsAt: '2027-02-01T00:00:00' }, 'startsAt', '正しい日付を入力してください。'],
  [{ endsAt: '2027-01-01T00:00:00+09:00' }, 'endsAt', '終了日付に誤りがあります。'],
  [{ videoMode: 1 }, 'videoUrl', '動画のURLを入力してください。'],
  [{ videoUrl: 'http://video.example/' }, 'videoUrl', 'https:// で始まる'],
  [{ remainingNoticeCount: 3 }, 'remainingNoticeCount', '受検者数より少ない数'],
  [{ pdfFrom: '2027-03-02', pdfUntil: '2027-03-01' }, 'pdfUntil', '終了日付に誤りがあります。'],
  [
    { questionnaire: [{ id: 'a', kind: 'choice', text: '問', choices: ['可'] }] },
    'questionnaire.0.choices',
    '2個から',
  ],
  [{ parts: [{ code: 'PFS', timeLimitMinutes: 0 }] }, 'parts.0.timeLimitMinutes', '1以上'],
  [{ parts: [{ code: 'PFS', weights: { weights: [1, 2] } }] }, 'parts.0.weights', '12個'],
  [{ parts: [] }, 'parts', '検査種別を1つ以上選択してください。'],
  [{ parts: [{ code: 'PFS' }, { code: 'PFS' }] }, 'parts', '重複しています'],
  [{ parts: [{ code: 'NONE' }] }, 'parts.0.code', '検査種別「NONE」はありません。PFS、BA-J3、BIG5、'],
  [{ reports: ['MINI:profile'] }, 'reports', 'この検査では選べません。PFS:profile、PFS:interview、'],
])('%j is refused by field, and stores nothing', async (fields, field, message) => {
  const response = await app.admin.send(calls.createTest, { params: customer, body: testBody(fields) });

  expect(response.statusCode).toBe(422);
  expect(response.json().errors).toEqual([{ field, message: expect.stringContaining(message) }]);
  expect((await app.admin.call(calls.listTests, { params: customer })).total).toBe(0);
});
