import { expect, test } from 'vitest';
import { newTest } from '../../../contract/test-settings.ts';
import { blankPart, blankTest, checkTest, toTestBody } from './test-values.ts';

const offers = ['PFS', 'MINI'].map((code) => ({
  code,
  sellableCount: 5,
  reports: [{ key: `${code}:profile` }],
}));
const blank = blankTest(new Date('2026-11-30T15:00:00Z'));

test('the period starts as yesterday and today in Tokyo', () => {
  expect(blank).toMatchObject({ startsAt: '2026/11/30 00:00', endsAt: '2026/12/01 23:59' });
});

test('a reversed period is reported on both ends', () => {
  expect(checkTest({ ...blank, startsAt: '2026/12/2 0:00' }, offers)).toEqual({
    startsAt: expect.stringContaining('開始日付に誤りがあります。'),
    endsAt: expect.stringContaining('終了日付に誤りがあります。'),
  });
});

test('the last licence can be used, and one more cannot', () => {
  expect(checkTest({ ...blank, seats: '５', parts: [blankPart('PFS')] }, offers)).toEqual({});
  expect(checkTest({ ...blank, seats: '6', parts: [blankPart('PFS')] }, offers).parts).toContain(
    '必要数 6、販売可能数 5',
  );
});

test('the report of an unticked part is not sent', () => {
  const values = { ...blank, parts: [blankPart('MINI')], reports: ['PFS:profile', 'MINI:profile'] };
  expect(toTestBody(values, offers).reports).toEqual(['MINI:profile']);
});

test('an edit needs licences only for the seats that it adds, and keeps the started ones', () => {
  const edited = { seats: 10, inProgressCount: 1, finishedCount: 2 };
  const check = (seats) => checkTest({ ...blank, seats, parts: [blankPart('PFS')] }, offers, edited);
  expect([check('15'), check('3')]).toEqual([{}, {}]);
  expect(check('16').seats).toContain('必要数 6');
  expect(check('2').seats).toContain('3以上');
});

test("an untouched form has the API's defaults", () => {
  const body = toTestBody({ ...blank, name: '検査', seats: '1', parts: [blankPart('PFS')] }, offers);
  const { name, seats, startsAt, endsAt } = body;
  expect(newTest.parse(body)).toEqual(
    newTest.parse({ name, seats, startsAt, endsAt, parts: [{ code: 'PFS', timeLimitMinutes: null }] }),
  );
});
