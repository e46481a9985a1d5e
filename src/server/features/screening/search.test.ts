import { parse } from 'csv-parse/sync';
import readWorkbook from 'read-excel-file/node';
import { describe, expect, test } from 'vitest';
import { calls } from '../../../contract/calls.ts';
import { toOneDecimal } from '../../../domain/scoring/shown-score.ts';
import { accountBody } from '../../test-support/accounts.ts';
import { makeTest } from '../../test-support/factories.ts';
import { startTestApp } from '../../test-support/test-app.ts';
import { seedPeople } from '../analysis/people.test-support.ts';
import { idsOf, isFlagged, makeSeason } from './season.test-support.ts';

const app = await startTestApp();
const { customer, owner, waves, testIds, listed, request } = await makeSeason(app, 30);
const people = await listed();

const search = (body = {}, client = owner) =>
  client.call(calls.searchCandidates, request({ pageSize: 500, ...body }));
const total = (person) => person.measures['BMS.total']?.raw;
async function refusal(call, body, client = owner) {
  return (await client.send(call, request(body))).json();
}

describe('the search', () => {
  test('pools the people of several tests in order, without blank seats', async () => {
    const found = await search();
    expect(found.total).toBe(62);
    expect(found.items).toMatchObject(people);
    expect(found.columns).toEqual([
      'test',
      'fields.job',
      'fields.school',
      'PFS.fit',
      'BMS.total',
      'flags',
      'verdict',
    ]);
  });

  test('finds 技術職 at or above a line with no flags, best first', async () => {
    const where = [
      { on: 'fields.job', op: 'eq', value: '技術職' },
      { on: 'BMS.total', op: 'gte', value: 11 },
      { on: 'flags', op: 'eq', value: 'none' },
    ];
    const expected = people
      .filter((person) => person.fields.job === '技術職' && total(person) >= 11 && !isFlagged(person))
      .sort((a, b) => total(b) - total(a));
    expect(new Set(expected.map(({ testId }) => testId)).size).toBe(2);
    expect(expected.map(total)).toContain(11);

    expect(idsOf((await search({ where, sort: 'BMS.total' })).items)).toEqual(idsOf(expected));
    const second = await search({ where, sort: 'BMS.total', page: 2, pageSize: 3 });
    expect([second.total, idsOf(second.items)]).toEqual([expected.length, idsOf(expected.slice(3, 6))]);
    const { tests } = await owner.call(calls.listCandidateIds, request({ where }));
    expect(tests.flatMap(({ examineeIds }) => examineeIds).sort()).toEqual(idsOf(expected).sort());
  });

  test.each([
    ['fields.toeic', 'lte', '９５０', ({ fields }) => fields.toeic <= 950],
    ['fields.joins', 'gte', '2028/4/16', ({ fields }) => fields.joins >= '2028-04-16'],
    [
      'fields.school',
      'in',
      ['架空1大学', null],
      ({ fields }) => (fields.school ?? '架空1大学') === '架空1大学',
    ],
    ['fields.school', 'contains', '2大', ({ fields }) => fields.school === '架空2大学'],
    ['fields.school', 'eq', null, ({ fields }) => !fields.school],
    ['gender', 'eq', '2', ({ gender }) => gender === 2],
    ['status', 'in', ['notStarted'], ({ status }) => status === 'notStarted'],
    ['testedOn', 'eq', '2027-03-01', ({ startedAt }) => startedAt],
    ['test', 'eq', testIds[1], ({ testId }) => testId === testIds[1]],
    ['PFS.stress', 'gte', 4, ({ measures }) => measures['PFS.stress']?.level >= 4],
  ])('filters %s %s %j', async (on, op, value, matches) => {
    const expected = idsOf(people.filter(matches));
    expect(expected.length).toBeGreaterThan(0);
    expect(idsOf((await search({ where: [{ on, op, value }] })).items)).toEqual(expected);
  });

  test('shows every score as the list does, and sorts by every column with blanks last', async () => {
    const { items: columns } = await owner.call(calls.listCandidateColumns, {
      params: customer,
      query: { testIds: testIds.join() },
    });
    const { items } = await search({ columns: columns.map(({ key }) => key) });
    for (const { key } of columns.filter(({ score }) => score)) {
      const shown = ({ measures: { [key]: value } }) =>
        value ? toOneDecimal(value.score ?? value.raw ?? value.level) : null;
      expect(items.map(({ values }) => values[key])).toEqual(people.map(shown));
    }
    for (const sort of ['PFS.fit', 'NLP.scales.gist', 'fields.toeic', 'fields.joins']) {
      for (const order of ['asc', 'desc']) {
        const cells = (await search({ sort, order })).items.map(({ values }) => values[sort]);
        const rising = cells.filter((cell) => cell !== null).sort((a, b) => (a < b ? -1 : 1));
        expect(cells.slice(0, rising.length)).toEqual(order === 'asc' ? rising : rising.reverse());
      }
    }
  });

  test("gives a job profile's fit as a column, which equals the test's own fit under the same weights", async () => {
    const { parts } = await owner.call(calls.getTest, { params: waves[0] });
    const job = await owner.call(calls.createWeights, {
      params: customer,
      body: { ...parts[0].weights, name: '営業' },
    });
    const { items } = await search({ sort: `jobs.${job.id}` });
    expect(items.map(({ values }) => values[`jobs.${job.id}`])).toEqual(
      items.map(({ values }) => values['PFS.fit']),
    );
    await owner.call(calls.deleteWeights, { params: job });
  });

  test.each([
    [
      { on: 'fields.none', op: 'eq', value: 1 },
      'where.0.on',
      '列「fields.none」は、選んだ検査にありません。',
    ],
    [{ on: 'fields.job', op: 'gte', value: '技術職' }, 'where.0.op', '「応募職種」には gte を使えません。'],
    [{ on: 'fields.job', op: 'eq', value: '研究職' }, 'where.0.value', '技術職、営業職 から選んでください。'],
    [{ on: 'BMS.total', op: 'gte', value: '高い' }, 'where.0.value', '数値で指定してください。'],
    [{ on: 'BMS.total', op: 'lte', value: [1, 2] }, 'where.0.value', '値を1つ指定してください。'],
    [{ on: 'fields.joins', op: 'lte', value: '2028-02-30' }, 'where.0.value', '日付'],
  ])('refuses %j', async (condition, field, message) => {
    expect(await refusal(calls.searchCandidates, { where: [condition] })).toMatchObject({
      status: 422,
      errors: [{ field, message: expect.stringContaining(message) }],
    });
  });

  test("does not pool another customer's test, even for their common partner", async () => {
    const other = await makeTest(app);
    expect(
      await refusal(calls.searchCandidates, { testIds: [testIds[0], other.id] }, app.admin),
    ).toMatchObject({
      status: 404,
    });
  });

  test('gives a viewer no hidden field, address or memo, not even to filter by', async () => {
    const body = accountBody({ duty: 'viewer' });
    const { id } = await owner.call(calls.addCustomerAccount, { params: customer, body });
    for (const testId of testIds) await owner.call(calls.assignTest, { params: { id, testId } });
    const viewer = await app.signIn(body.loginId);
    const { items } = await search({ columns: ['loginId', 'fields.job'] }, viewer);
    expect(items[1].fields).toEqual({ job: '技術職' });
    expect(items[30].values).toEqual({ loginId: null, 'fields.job': null });
    for (const on of ['fields.school', 'email', 'memo1']) {
      const where = [{ on, op: 'eq', value: null }];
      expect(await refusal(calls.searchCandidates, { where }, viewer)).toMatchObject({ status: 422 });
    }
  });
});

describe('scores that do not compare', () => {
  test('a norm makes the total a standard score, which is pooled with numbers right only when asked', async () => {
    const normed = await makeTest(app, { seats: 200, parts: [{ code: 'BMS' }] }, customer);
    const { versionId } = await seedPeople(app, normed, 200);
    const norm = await owner.call(calls.buildOwnNorm, {
      params: { id: customer.id, versionId },
      body: { name: '架空の基準', testIds: [normed.id] },
    });
    await owner.call(calls.rescoreTest, { params: normed, body: { code: 'BMS', normId: norm.id } });

    // The rescoring may still be running, which must change nothing.
    const scores = (await search({ testIds: [normed.id] })).items.map(({ values }) => values['BMS.total']);
    const mean = scores.reduce((sum, score) => sum + score) / 200;
    const sd = Math.sqrt(scores.reduce((sum, score) => sum + (score - mean) ** 2, 0) / 199);
    expect([mean, sd]).toEqual([expect.closeTo(50, 0), expect.closeTo(10, 0)]);

    const mixed = { testIds: [testIds[0], normed.id] };
    const where = [{ on: 'BMS.total', op: 'gte', value: 10 }];
    for (const [call, body] of [
      [calls.searchCandidates, { where }],
      [calls.searchCandidates, { sort: 'BMS.total' }],
      [calls.downloadCandidatesCsv, { where }],
      [calls.previewCutoff, { measure: 'BMS.total', line: 10 }],
    ]) {
      expect(await refusal(call, { ...mixed, ...body })).toMatchObject({ code: 'scores_not_comparable' });
      expect(
        (await owner.send(call, request({ ...mixed, ...body, poolsUnlikeScores: true }))).statusCode,
      ).toBe(200);
    }
    // A condition that was written for numbers right is not read as a standard score.
    expect(
      await refusal(calls.searchCandidates, { testIds: [normed.id], where: [{ ...where[0], isRaw: true }] }),
    ).toMatchObject({
      errors: [
        { field: 'where.0.value', message: expect.stringMatching(/素点で指定されていますが.*偏差値/) },
      ],
    });
    expect((await search(mixed)).unlikeColumns).toContain('BMS.total');
    const file = await owner.send(calls.downloadCandidatesCsv, request({ ...mixed, columns: ['BMS.total'] }));
    const bases = parse(file.body, { bom: true, columns: true }).map((row) => row['BMS 総合の算出条件']);
    expect([...new Set(bases)].sort()).toEqual([
      expect.stringMatching('架空の基準'),
      expect.stringMatching('素点'),
    ]);
  });

  test('so do other weights, and another time limit on an ability test', async () => {
    const weights = { weights: [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0] };
    const parts = [
      { code: 'PFS', weights, timeLimitMinutes: 5 },
      { code: 'BMS', timeLimitMinutes: 5 },
    ];
    const other = await makeTest(app, { parts }, customer);
    const { unlikeColumns } = await search({
      testIds: [testIds[0], other.id],
      columns: ['PFS.fit', 'PFS.scales.challenge', 'BMS.total'],
    });
    expect(unlikeColumns).toEqual(['PFS.fit', 'BMS.total']);
  });

  test('and so does stress coexistence from three elements, in tests that are otherwise alike', async () => {
    const make = (stressUsesThree) => makeTest(app, { parts: [{ code: 'PFS', stressUsesThree }] }, customer);
    const [two, twoAgain, three] = [await make(false), await make(false), await make(true)];
    const unlikeIn = async (...tests) =>
      (await search({ testIds: idsOf(tests), columns: ['PFS.stress', 'PFS.scales.challenge'] }))
        .unlikeColumns;
    expect(await unlikeIn(two, twoAgain)).toEqual([]);
    expect(await unlikeIn(two, twoAgain, three)).toEqual(['PFS.stress']);
  });
});

test('a retake takes a score out of the table, taking it back returns it, and erasure removes the person', async () => {
  const season = await makeSeason(app, 2);
  const [person] = await season.listed();
  const cells = async () => {
    const { items } = await season.owner.call(calls.searchCandidates, season.request());
    return items.find(({ id }) => id === person.id)?.values;
  };
  const before = await cells();
  const { attempts } = await app.admin.call(calls.getAssistance, { params: person });
  const body = { sittingId: attempts.find(({ code }) => code === 'BMS').id, reason: '通信障害' };

  await app.admin.call(calls.grantRetake, { params: person, body });
  expect(await cells()).toMatchObject({ 'BMS.total': null, 'PFS.fit': before['PFS.fit'] });
  await app.admin.call(calls.withdrawRetake, { params: person, body });
  expect(await cells()).toEqual(before);
  await app.admin.call(calls.eraseExaminee, {
    params: person,
    body: { name: person.name, reason: '本人の請求' },
  });
  expect(await cells()).toBeUndefined();
});

test('the files hold the filtered rows and chosen columns in order, and log who is in them', async () => {
  const layout = {
    where: [{ on: 'fields.job', op: 'in', value: ['営業職', null] }],
    sort: 'BMS.total',
    columns: ['BMS.total', 'fields.joins', 'verdict'],
  };
  const { items } = await search(layout);
  const rows = items.map(({ number, name, loginId, testId, values }) => [
    number,
    name,
    null,
    loginId,
    `第${testIds.indexOf(testId) + 1}期`,
    values['BMS.total'],
    values['fields.joins'],
    '未指定',
  ]);
  const header = ['番号', '氏名', 'ふりがな', '受検者ID', '検査', 'BMS 総合（素点）', '入社可能日', '合否'];

  const workbook = await owner.send(calls.downloadCandidatesXlsx, request(layout));
  const [{ data }] = await readWorkbook(workbook.rawPayload);
  const asDate = (cell, index) => (index === 6 && cell ? new Date(cell) : cell);
  expect(data).toEqual([header, ...rows.map((row) => row.map(asDate))]);

  const ticked = [items[0], items.at(-1)];
  const csv = await owner.send(
    calls.downloadCandidatesCsv,
    request({ ...layout, examineeIds: idsOf(ticked) }),
  );
  expect(parse(csv.body, { bom: true }).map((row) => row[1])).toEqual([
    '氏名',
    ticked[0].name,
    "'=未受検 太郎",
  ]);
  const logged = await app.sql
    .selectFrom('auditEvents')
    .select('seatIds')
    .where('event', '=', 'results.exported')
    .orderBy('position')
    .execute();
  expect(logged.flatMap(({ seatIds }) => seatIds).slice(-2)).toEqual(idsOf(ticked));
});

test('a saved view is shared, has a name of its own, and is not written over from an old copy', async () => {
  const settings = {
    where: [{ on: 'BMS.total', op: 'gte', value: 12 }],
    sort: 'PFS.fit',
    columns: ['flags'],
  };
  const view = await owner.call(calls.createView, request({ name: '一次通過', ...settings }));
  const { items } = await customer.partner.client.call(calls.listViews, { params: customer });
  expect(items).toEqual([
    {
      ...view,
      name: '一次通過',
      version: 1,
      testIds,
      poolsUnlikeScores: false,
      ...settings,
      where: [{ ...settings.where[0], isRaw: true }],
    },
  ]);

  expect(await refusal(calls.createView, { name: '一次通過' })).toMatchObject({
    errors: [{ field: 'name' }],
  });
  expect(await refusal(calls.createView, { name: '別', sort: 'none' })).toMatchObject({
    errors: [{ field: 'sort' }],
  });
  const edit = () => owner.send(calls.updateView, { params: view, body: { ...items[0], name: '二次' } });
  expect((await Promise.all([edit(), edit()])).map(({ statusCode }) => statusCode).sort()).toEqual([
    204, 409,
  ]);
  await owner.call(calls.deleteView, { params: view });
  expect(await owner.call(calls.listViews, { params: customer })).toEqual({ items: [] });
});

test('a saved view finds the same people after a choice is renamed', async () => {
  const { owner, customer, request } = await makeSeason(app, 3);
  const where = [{ on: 'fields.job', op: 'in', value: ['営業職', null] }];
  await owner.call(calls.createView, request({ name: '営業', where }));
  const before = await owner.call(calls.searchCandidates, request({ where }));

  const [job, ...others] = (await owner.call(calls.listFields, { params: customer })).fields;
  const renamed = {
    ...job,
    choices: ['技術職', '総合職'],
    renamedChoices: [{ from: '営業職', to: '総合職' }],
  };
  await owner.call(calls.setFields, { params: customer, body: { fields: [renamed, ...others] } });
  const [view] = (await owner.call(calls.listViews, { params: customer })).items;
  expect(view.where[0].value).toEqual(['総合職', null]);
  expect(idsOf((await owner.call(calls.searchCandidates, request(view))).items)).toEqual(idsOf(before.items));
});
