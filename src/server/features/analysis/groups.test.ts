import { expect, test } from 'vitest';
import { calls } from '../../../contract/calls.ts';
import { makeCustomer, makePartner, makeTest } from '../../test-support/factories.ts';
import { startTestApp } from '../../test-support/test-app.ts';
import { seedPeople } from './people.test-support.ts';

const app = await startTestApp();
const customer = await makeCustomer(app, await makePartner(app, { licences: { BMS: 100 } }));
const made = await makeTest(app, { seats: 60, parts: [{ code: 'BMS' }] }, customer);
const { staff } = made;
await seedPeople(app, made, 60);

const fields = [
  { key: 'job', name: '応募職種', type: 'choice', choices: ['営業職', '技術職', '事務職'] },
  { key: 'toeic', name: 'TOEIC', type: 'number' },
  { key: 'applied', name: '応募日', type: 'date' },
];
await staff.call(calls.setFields, { params: customer, body: { fields } });
const jobOf = (index) => ['技術職', '営業職', '事務職', ''][[25, 40, 49, 60].findIndex((end) => index < end)];
const lines = made.seats.map(({ number }, index) =>
  [number, jobOf(index), 400 + 5 * index, index < 20 ? '2027/1/31' : '2026/12/1'].join(),
);
const file = new File([['番号,応募職種,TOEIC,応募日', ...lines].join('\n')], '名簿.csv');
await staff.call(calls.importRoster, { params: made, query: { csvUploadType: '2' }, file });

const search = { testIds: [made.id], columns: ['BMS.total'], pageSize: 100 };
const { items } = await staff.call(calls.searchCandidates, { params: customer, body: search });
const totals = items.map(({ values }) => values['BMS.total']);
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const compare = (by) => staff.call(calls.compareGroups, { params: made, query: { code: 'BMS', by } });

test("a group's mean is that of the table's totals, and a group of nine is hidden", async () => {
  const { groups, hidden, measures } = await compare('fields.job');
  expect(groups).toEqual([
    { label: '営業職', size: 15 },
    { label: '技術職', size: 25 },
    { label: '（空欄）', size: 11 },
  ]);
  expect(hidden).toEqual({ groupCount: 1, size: 9 });

  const [sales, engineers] = measures[0].means;
  expect(measures[0].key).toBe('BMS.total');
  expect(engineers.mean).toBeCloseTo(mean(totals.slice(0, 25)));
  // Student's t for 14 degrees of freedom is 2.145.
  expect(sales.high - sales.mean).toBeCloseTo((2.145 * sales.sd) / Math.sqrt(15), 2);
});

test('numbers are grouped by quartile, dates by month, and an unknown field is refused', async () => {
  const labels = async (by) => (await compare(by)).groups.map(({ label }) => label);
  expect(await labels('fields.toeic')).toEqual(['400〜470', '475〜545', '550〜620', '625〜695']);
  expect(await labels('fields.applied')).toEqual(['2026年12月', '2027年1月']);
  expect(await labels('gender')).toEqual(['男性', '女性']);
  const refused = await staff.send(calls.compareGroups, {
    params: made,
    query: { code: 'BMS', by: 'fields.gone' },
  });
  expect(refused.json().errors[0].field).toBe('by');
});

test('the trend and the fairness check have the total, on its own axis', async () => {
  const { total, binStarts } = await staff.call(calls.getTrend, { params: made, query: { code: 'BMS' } });
  expect(total.distributions[0].mean).toBeCloseTo(mean(totals));
  expect(total.binStarts.at(-1)).toBeGreaterThan(binStarts.at(-1));

  const cutoff = Math.round(mean(totals));
  const { male, female } = await staff.call(calls.checkFairness, {
    params: made,
    query: { code: 'BMS', measure: 'BMS.total', cutoff },
  });
  expect(male.pass + female.pass).toBe(totals.filter((value) => value >= cutoff).length);
});
