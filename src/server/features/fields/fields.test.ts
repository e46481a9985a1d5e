import { describe, expect, test } from 'vitest';
import { calls } from '../../../contract/calls.ts';
import { readPages } from '../../../documents/pdf/read-pdf.test-support.ts';
import { readTable } from '../../../documents/tables/read-table.ts';
import { clientOf, makeActor } from '../../test-support/accounts.ts';
import { makeCustomer, makePartner, makeTest } from '../../test-support/factories.ts';
import { startTestApp } from '../../test-support/test-app.ts';
import { seedPeople } from '../analysis/people.test-support.ts';
import { replayEntries } from '../backups/replay.ts';
import { lastPosition, listEntriesAfter } from '../journal/queries.ts';
import { listHeldSeatIds } from '../privacy/retention-queries.ts';

// Everybody here is invented.

const app = await startTestApp();
const partner = await makePartner(app, { licences: { PFS: 1000, BMS: 10 } });
const staff = partner.client;

const job = { key: 'jobType', name: '応募職種', type: 'choice', choices: ['技術職', '営業職'] };
const school = { key: 'school_name', name: '大学', type: 'text' };
const score = { key: 'constructor', name: 'TOEIC', type: 'number' };
const applied = { key: 'appliedOn', name: '応募日', type: 'date' };
const all = [job, school, score, applied];

const roster = [
  '氏名,応募職種,大学,TOEIC,応募日',
  '森川 葵,技術職,架空大学,７３０点,令和9年2月1日',
  '佐野 翼,営業職,=見本大学,0,2027/2/3 10:23',
  '林 光,技術職,,-,',
];
const aoi = { jobType: '技術職', school_name: '架空大学', constructor: 730, appliedOn: '2027-02-01' };
const tsubasa = { jobType: '営業職', school_name: '=見本大学', constructor: 0, appliedOn: '2027-02-03' };

const fileOf = (content) => new File([Array.isArray(content) ? content.join('\n') : content], '名簿.csv');
const upload = (made, content, query = {}) =>
  staff.send(calls.importRoster, { params: made, query: { mode: 'add', ...query }, file: fileOf(content) });
const define = (made, fields, options = {}) =>
  staff.send(calls.setFields, { params: made.customer, body: { fields, ...options } });
const detailsOf = (seat) => staff.call(calls.getExamineeDetails, { params: seat });

/** The values are compared as entries, because `toEqual` reads an object's `constructor`. */
const plain = (values) => Object.entries(values).sort();
async function expectStored(made, expected) {
  const seats = await app.sql
    .selectFrom('seats')
    .select('fields')
    .where('testId', '=', made.id)
    .orderBy('number')
    .execute();
  expect(seats.slice(0, expected.length).map(({ fields }) => plain(fields))).toEqual(expected.map(plain));
}

async function setUp({ fields = all, lines = roster, ...options } = {}) {
  const made = await makeTest(app, { seats: 4, ...options }, await makeCustomer(app, partner));
  expect((await define(made, fields)).statusCode).toBe(200);
  if (lines.length > 0) expect((await upload(made, lines)).json().errors).toEqual([]);
  return made;
}

describe('definitions', () => {
  test('they come back in order, and a viewer gets only those that are shown to viewers', async () => {
    const made = await setUp({ fields: [school, { ...job, isShownToViewers: true }], lines: [] });
    const ids = { partnerId: partner.id, customerId: made.customer.id };
    const viewer = await clientOf(app, await makeActor(app, { ...ids, role: 'customer', duty: 'viewer' }));
    const shown = { ...job, isShownToViewers: true };

    expect((await staff.call(calls.listFields, { params: made.customer })).fields).toEqual([
      { ...school, isShownToViewers: false },
      shown,
    ]);
    expect((await viewer.call(calls.listFields, { params: made.customer })).fields).toEqual([shown]);
  });

  test('a bad definition is named by its place', async () => {
    const made = await setUp({ fields: [], lines: [] });
    for (const [bad, place] of [
      [{ ...school, key: job.key }, 'key'],
      [{ ...school, key: '__proto__' }, 'key'],
      [{ ...school, name: '応募 職種（必須）' }, 'name'],
      ...['氏名', 'フリガナ', 'E-mail', '年齢', '受験番号', '※'].map((name) => [{ ...school, name }, 'name']),
      [{ ...school, type: 'choice' }, 'choices'],
      [{ ...school, type: 'choice', choices: ['SE', 'ｓｅ'] }, 'choices'],
      [{ ...school, choices: ['A'] }, 'choices'],
    ]) {
      const { errors } = (await define(made, [job, bad])).json();
      expect(errors?.[0].field, JSON.stringify(bad)).toBe(`fields.1.${place}`);
    }
    expect((await staff.call(calls.listFields, { params: made.customer })).fields).toEqual([]);
  });

  test('of two people who save at once, one is told', async () => {
    const made = await setUp({ fields: [], lines: [] });
    const replies = await Promise.all(
      [job, school].map((field) => define(made, [field], { expectedFields: [] })),
    );
    expect(replies.map(({ statusCode }) => statusCode).sort()).toEqual([200, 409]);
  });

  test('renaming a field or a choice, and a type that holds every value, lose nothing', async () => {
    const made = await setUp();
    const renamed = {
      ...job,
      name: '職種',
      choices: ['SE', '営業職'],
      renamedChoices: [{ from: '技術職', to: 'SE' }],
    };
    expect((await define(made, [applied, { ...score, type: 'text' }, school, renamed])).statusCode).toBe(200);
    await expectStored(made, [
      { ...aoi, jobType: 'SE', constructor: '730' },
      { ...tsubasa, constructor: '0' },
    ]);

    await define(made, [applied, score, school, renamed]);
    await expectStored(made, [{ ...aoi, jobType: 'SE' }, tsubasa]);
  });

  test('a change that loses values is refused until it is confirmed', async () => {
    const made = await setUp();
    const next = [{ ...job, choices: ['営業職'] }, { ...school, type: 'number' }, score];
    expect((await define(made, next)).json()).toMatchObject({
      code: 'field_values_in_use',
      losses: [
        { key: job.key, count: 2, values: [{ value: '技術職', count: 2 }] },
        { key: school.key, count: 2 },
        { key: applied.key, count: 2, values: [] },
      ],
    });
    await expectStored(made, [aoi, tsubasa]);

    await define(made, next, { discardsValues: true });
    await expectStored(made, [{ constructor: 730 }, { jobType: '営業職', constructor: 0 }, {}]);
  });

  test("a deleted field goes from a deleted test and from stored rosters, and from no other customer's", async () => {
    const [made, other] = [await setUp(), await setUp()];
    await upload(made, ['氏名,応募職種', '高瀬 凛,営業職']);
    await staff.call(calls.deleteTest, { params: made, body: { name: '新卒採用' } });
    expect((await define(made, [job])).statusCode).toBe(409);
    await define(made, [job], { discardsValues: true });
    await staff.call(calls.restoreTest, { params: made });

    await expectStored(made, [{ jobType: '技術職' }, { jobType: '営業職' }]);
    await expectStored(other, [aoi, tsubasa]);
    const { items } = await staff.call(calls.listRosterUploads, { params: made });
    expect(items.map(({ fileName }) => fileName)).toEqual(['名簿.csv', null]);
  });
});

describe('rosters', () => {
  test('a column fills its field, a blank cell keeps the value, and a new person keeps none', async () => {
    const made = await setUp();
    await expectStored(made, [aoi, tsubasa, { jobType: '技術職' }, {}]);

    const update = ['番号,氏名,応募職種,TOEIC', '1,森川 葵,,800', '2,高瀬 凛,技術職,', '3,林 光,技術職,'];
    const preview = (await upload(made, update, { mode: 'update', dryRun: true })).json();
    expect(preview.counts).toMatchObject({ update: 1, replace: 1, unchanged: 1 });
    expect(preview.changes[0].fields).toEqual([{ field: 'fields.constructor', from: 730, to: 800 }]);
    await upload(made, update, { mode: 'update', fingerprint: preview.fingerprint });
    await expectStored(made, [{ ...aoi, constructor: 800 }, { jobType: '技術職' }, { jobType: '技術職' }]);
  });

  test('a bad value is named by row and column, and nothing is stored', async () => {
    const made = await setUp({ lines: [] });
    const lines = [...roster, '高瀬 凛,事務職,架空大学,たくさん,2027/2/30'];
    const { errors } = (await upload(made, lines)).json();
    expect(errors.map(({ row, column }) => `${row} ${column}`)).toEqual([
      '5 応募職種',
      '5 TOEIC',
      '5 応募日',
    ]);
    await expectStored(made, [{}, {}, {}, {}]);

    const { fileColumns } = (await upload(made, lines, { dryRun: true })).json();
    expect(fileColumns[1].newChoices).toEqual(['事務職']);
  });

  test('any column can be read as a field, and a field wins over a synonym of the ID', async () => {
    const made = await setUp({ fields: [job, { key: 'staff', name: '社員番号', type: 'text' }], lines: [] });
    const lines = ['社員番号,氏名,希望', '00-12,森川 葵,営業職'];
    expect((await upload(made, lines, { columns: 'C:fields.gone' })).statusCode).toBe(422);
    await upload(made, lines, { columns: 'C:fields.jobType' });
    await expectStored(made, [{ staff: '00-12', jobType: '営業職' }]);
  });

  test('the template has the fields, and every export imports again unchanged', async () => {
    const made = await setUp();
    const template = await staff.send(calls.downloadRosterTemplate, {
      query: { customerId: made.customer.id },
    });
    expect(template.body).toMatch(/メモ2,応募職種,大学,TOEIC,応募日\r\n$/);

    for (const call of [calls.downloadExamineesCsv, calls.downloadResultsCsv, calls.downloadResultsXlsx]) {
      const { rawPayload } = await staff.send(call, { params: made, query: { scope: 'all' } });
      const outcome = (await upload(made, rawPayload, { mode: 'update', dryRun: true })).json();
      expect(outcome.counts).toMatchObject({ unchanged: 4 });
      expect(outcome.rows.slice(0, 2).map(({ fields }) => plain(fields))).toEqual([aoi, tsubasa].map(plain));
      expect(outcome.fileColumns.filter(({ proposedField }) => proposedField)).toEqual([]);
    }
  });
});

describe('the API', () => {
  async function edit(seat, changes) {
    const { fields, ...details } = await detailsOf(seat);
    const body = { ...details, kana: '', memo1: '', memo2: '', ...changes };
    return staff.send(calls.updateExaminee, { params: seat, body });
  }

  test('an edit changes only the fields that it names, and another person inherits none', async () => {
    const made = await setUp();
    const [seat] = made.seats;
    await edit(seat, { memo1: '電話済み' });
    await expectStored(made, [aoi]);

    await edit(seat, { fields: { constructor: '1,200', appliedOn: null, school_name: '' } });
    expect(plain((await detailsOf(seat)).fields)).toEqual(plain({ jobType: '技術職', constructor: 1200 }));

    await edit(seat, { name: '高瀬 凛', renameReason: 'otherPerson' });
    await expectStored(made, [{}, tsubasa]);
  });

  test('a person is added with values, or not at all', async () => {
    const made = await setUp({ lines: [] });
    const add = (fields) =>
      staff.send(calls.addExaminee, { params: made, body: { name: '森川 葵', fields } });
    const { errors } = (await add({ jobType: '事務職', toString: 1, appliedOn: '2027-02-01' })).json();
    expect(errors.map(({ field }) => field)).toEqual(['fields.jobType', 'fields.toString']);
    await add(aoi);
    await expectStored(made, [aoi, {}]);
  });

  test('a bulk change outdates an open form, and its seats are no longer blank', async () => {
    const made = await setUp({ lines: roster.slice(0, 2), seats: 2 });
    const { version } = await detailsOf(made.seats[0]);
    const body = {
      examineeIds: made.seats.map(({ id }) => id),
      fields: { jobType: '営業職', constructor: null },
    };
    await staff.call(calls.changeExaminees, { params: made, body });

    const { constructor: _, ...kept } = aoi;
    await expectStored(made, [{ ...kept, jobType: '営業職' }, { jobType: '営業職' }]);
    expect((await edit(made.seats[0], { version })).json().code).toBe('edit_conflict');
    const added = await staff.send(calls.addExaminee, { params: made, body: { name: '林 光' } });
    expect(added.json().code).toBe('no_blank_seat');
  });
});

test("the result CSV ends with the fields, and the workbook has a keyed pack's total", async () => {
  const made = await setUp({ fields: [job], lines: [], seats: 1, parts: [{ code: 'BMS' }] });
  await seedPeople(app, made, 1);
  async function rowsOf(call) {
    const { rawPayload } = await staff.send(call, { params: made });
    return (await readTable(rawPayload, () => true)).rows.map(({ cells }) => cells);
  }
  expect((await rowsOf(calls.downloadResultsCsv))[1].slice(-2)).toEqual(['BMS 回答の注意', '応募職種']);

  const [header, person] = await rowsOf(calls.downloadResultsXlsx);
  const [total, ...scales] = header.flatMap((text, index) =>
    text.endsWith('（素点）') ? Number(person[index]) : [],
  );
  expect(total).toBeGreaterThan(0);
  expect(total).toBe(scales.reduce((sum, raw) => sum + raw));
});

test("the values are in a person's data, and an erasure takes them", async () => {
  const made = await setUp();
  const pdf = await staff.send(calls.exportPersonalData, { params: made.seats[0] });
  const text = (await readPages(pdf.rawPayload)).map((page) => page.text).join('');
  expect(text).toMatch(/応募職種\s*技術職\s*大学\s*架空大学\s*TOEIC\s*730\s*応募日\s*2027\/02\/01/);

  await staff.call(calls.eraseExaminee, {
    params: made.seats[0],
    body: { name: '森川 葵', reason: '本人の請求' },
  });
  await expectStored(made, [{}, tsubasa]);
});

test('a seat with nothing but a value counts for the retention period', async () => {
  const made = await setUp({ lines: [] });
  const examineeIds = [made.seats[1].id];
  await staff.call(calls.changeExaminees, {
    params: made,
    body: { examineeIds, fields: { jobType: '技術職' } },
  });
  expect(await listHeldSeatIds(app.sql, made.id)).toEqual(examineeIds);
});

test('a restore brings back no cleared value, replaced person, deleted field or showing to viewers', async () => {
  const shown = [{ ...job, isShownToViewers: true }, school, score, applied];
  const made = await setUp({ fields: shown });
  const backedUp = await app.sql
    .selectFrom('seats')
    .select(['id', 'fields'])
    .where('testId', '=', made.id)
    .execute();
  const position = await lastPosition(app.sql);

  const body = { examineeIds: [made.seats[0].id], fields: { constructor: null } };
  await staff.call(calls.changeExaminees, { params: made, body });
  await upload(made, ['番号,氏名,応募職種', '3,高瀬 凛,営業職'], { mode: 'update' });
  await define(made, [job, score, applied], { discardsValues: true });
  const entries = await listEntriesAfter(app.sql, position);
  expect(entries.filter(({ kind }) => kind === 'fieldValuesWithdrawn')).toHaveLength(1);

  await define(made, shown);
  for (const { id, fields } of backedUp)
    await app.sql.updateTable('seats').set({ fields }).where('id', '=', id).execute();
  await replayEntries(app.sql, entries, new Date());

  await expectStored(made, [
    { jobType: '技術職', appliedOn: '2027-02-01' },
    { jobType: '営業職', constructor: 0, appliedOn: '2027-02-03' },
    {},
  ]);
  const { fields } = await staff.call(calls.listFields, { params: made.customer });
  expect(fields).toEqual([job, score, applied].map((field) => ({ ...field, isShownToViewers: false })));
});
