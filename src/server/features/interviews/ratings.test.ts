import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { calls } from '../../../contract/calls.ts';
import { withoutSpace } from '../../../documents/pdf/read-pdf.test-support.ts';
import { defaultScales } from '../../../domain/interviews/scales.ts';
import { clientOf, makeActor } from '../../test-support/accounts.ts';
import { finishPart, makeExaminee, makeTest } from '../../test-support/factories.ts';
import { makeTenant } from '../../test-support/tenants.ts';
import { startTestApp } from '../../test-support/test-app.ts';
import { findTraces, pdfText } from '../privacy/privacy.test-support.ts';
import { listHeldSeatIds } from '../privacy/retention-queries.ts';
import { makeInterview, makeInterviewer } from './interviews.test-support.ts';

const app = await startTestApp();
const tenant = await makeTenant(app);
const { partner, customer, test: made } = tenant;
const makeOwner = () =>
  makeActor(app, { role: 'customer', duty: 'owner', partnerId: partner.id, customerId: customer.id });

let nextSeat = 1;

/** A new person who has finished, and a way to have someone interview them today. */
async function makeCandidate() {
  const person = await makeExaminee(app, made, { seat: nextSeat++ });
  await finishPart(person);
  const meet = async (actor = undefined) =>
    makeInterview(app, tenant, actor ?? (await makeInterviewer(app, tenant)), { examineeId: person.id });
  return { id: person.id, meet };
}

const sheetOf = ({ id, client }) => client.call(calls.getInterview, { params: { id } });
const save = ({ id, client }, body, call = calls.saveRatingDraft) =>
  client.send(call, { params: { id }, body });

async function submit(interview, fields) {
  const { version } = (await sheetOf(interview)).form;
  expect((await save(interview, { version, ...fields }, calls.submitRating)).statusCode).toBe(200);
}

/** The overall ratings of a person that a client gets on their page and in the candidate table. */
async function overallsSeen(client, { id }) {
  const { items } = await client.call(calls.listExamineeInterviews, { params: { id } });
  const body = { testIds: [made.id], columns: ['interviews.overall'] };
  const table = await client.call(calls.searchCandidates, { params: customer, body });
  return {
    page: items.flatMap(({ rating }) => rating?.overall ?? []).sort(),
    column: table.items.find((row) => row.id === id).values['interviews.overall'],
  };
}

test("the guide asks the interview report's questions", async () => {
  const person = await makeCandidate();
  const { guide } = await sheetOf(await person.meet());
  const questions = guide.sections.flatMap(({ topics }) => topics.flatMap((topic) => topic.questions));
  const report = await made.staff.send(calls.downloadReport, {
    params: person,
    query: { reports: 'PFS:interview' },
  });
  const printed = withoutSpace(await pdfText(new Uint8Array(report.rawPayload)));

  expect(questions.length).toBeGreaterThan(4);
  for (const text of [...questions, ...guide.rules]) expect(printed).toContain(withoutSpace(text));
});

describe("a colleague's rating", () => {
  test('is hidden from an interviewer, even an owner, until they submit their own', async () => {
    const person = await makeCandidate();
    const [first, viewer, owner] = [
      await person.meet(),
      await person.meet(),
      await person.meet(await makeOwner()),
    ];
    await submit(first, { overall: 5, note: '先に書いた所見' });
    await save(viewer, { overall: 2, version: 0 });

    for (const { client } of [viewer, owner]) {
      expect(await overallsSeen(client, person)).toEqual({ page: [], column: null });
    }
    const schedule = await owner.client.call(calls.listInterviews, {
      params: customer,
      query: { state: 'rated' },
    });
    expect(schedule.items).toMatchObject([{ id: first.id, isRated: true, overall: null }]);
    expect((await owner.client.send(calls.exportPersonalData, { params: person })).json().code).toBe(
      'own_rating_first',
    );
    expect(await overallsSeen(app.admin, person)).toEqual({ page: [5], column: 5 });

    await submit(viewer, { overall: 2 });
    expect(await overallsSeen(viewer.client, person)).toEqual({ page: [2, 5], column: 3.5 });
    await submit(owner, { overall: 2 });
    expect(await overallsSeen(owner.client, person)).toEqual({ page: [2, 2, 5], column: 3 });
  });

  test('is said to be missing from the columns, and so from the files and criteria, of an owner who has yet to rate', async () => {
    const person = await makeCandidate();
    await submit(await person.meet(), { overall: 5 });
    const owner = await person.meet(await makeOwner());
    async function heading() {
      const body = { testIds: [made.id], columns: ['interviews.overall'] };
      const file = await owner.client.send(calls.downloadCandidatesCsv, { params: customer, body });
      return file.body.split('\r\n')[0];
    }
    expect(await heading()).toContain('面接の総合評価（自分が未評価の1名を除く）');
    await submit(owner, { overall: 3 });
    expect(await heading()).toMatch(/面接の総合評価"?$/);
  });

  test('is hidden from a viewer of the whole test, who may interview later', async () => {
    const person = await makeCandidate();
    await submit(await person.meet(), { overall: 5 });
    const viewer = await makeInterviewer(app, tenant);
    await app.admin.call(calls.assignTest, { params: { id: viewer.accountId, testId: made.id } });
    const { items } = await (await clientOf(app, viewer)).call(calls.listExamineeInterviews, {
      params: person,
    });
    expect(items).toEqual([]);
  });

  test('and draft can be neither read nor written by anyone else, even in SQL', async () => {
    const person = await makeCandidate();
    const [interview, owner, viewer] = [
      await person.meet(),
      await makeOwner(),
      await makeInterviewer(app, tenant),
    ];
    await submit(interview, { overall: 5 });
    const colleague = await person.meet(viewer);
    const run = async (actor, query) => (await app.services.db.as(actor, (tx) => query.execute(tx))).rows;

    expect((await save({ ...interview, client: colleague.client }, { version: 1 })).statusCode).toBe(404);
    expect(await run(viewer, sql`select note from interview_ratings`)).toEqual([]);
    expect(await run(viewer, sql`update interviews set date = date + 30 returning id`)).toEqual([]);
    expect(await run(owner, sql`select note from interview_drafts`)).toEqual([]);
    expect(await run(owner, sql`update interview_ratings set overall = 1 returning note`)).toEqual([]);
  });

  test('once seen, leaves the earlier levels beside a change', async () => {
    const person = await makeCandidate();
    const [own, colleague] = [await person.meet(), await person.meet()];
    await submit(own, { overall: 1 });
    await submit(own, { overall: 2 });
    expect((await sheetOf(own)).rating).toMatchObject({ overall: 2, independent: null });

    await submit(colleague, { overall: 5 });
    await submit(own, { overall: 4 });
    await submit(own, { overall: 5 });
    expect((await sheetOf(own)).rating).toMatchObject({ overall: 5, independent: { overall: 2 } });
  });
});

test('a save may come twice, an outdated one changes nothing, and a draft leaves the submitted rating alone', async () => {
  const interview = await (await makeCandidate()).meet();
  const body = { overall: 3, note: '一台目', version: 0 };
  const replies = [
    await save(interview, body, calls.submitRating),
    await save(interview, body, calls.submitRating),
  ];
  expect(replies.map((reply) => reply.json())).toEqual([{ version: 1 }, { version: 1 }]);
  expect((await save(interview, { note: '二台目', version: 0 })).json().code).toBe('rating_outdated');
  expect((await save(interview, { ratings: { unknown: 3 }, version: 1 })).json().code).toBe('invalid_input');

  await save(interview, { overall: 4, note: '書きかけ', version: 1 });
  expect(await sheetOf(interview)).toMatchObject({
    form: { note: '書きかけ' },
    rating: { overall: 3, note: '一台目' },
  });
  expect((await interview.client.call(calls.listOwnInterviews, {})).items).toMatchObject([
    { overall: 3, hasDraft: true },
  ]);
});

test('a reworded scale is a new one, and a rating keeps the words that it was given on', async () => {
  const own = await makeTenant(app);
  const params = own.customer;
  const interview = await makeInterview(app, own, await makeInterviewer(app, own));
  const { scales } = await sheetOf(interview);
  const [first, second] = scales;
  expect(scales).toMatchObject(defaultScales);
  await submit(interview, { overall: 3, ratings: { [first.key]: 4 } });

  const reworded = { name: first.name, levels: first.levels.with(3, '別の行動') };
  const replacedKeys = scales.map(({ key }) => key);
  await app.admin.call(calls.setRatingScales, { params, body: { scales: [second, reworded], replacedKeys } });
  const later = await app.admin.send(calls.setRatingScales, { params, body: { scales: [], replacedKeys } });
  expect(later.json().code).toBe('edit_conflict');

  expect((await app.admin.call(calls.getRatingScales, { params })).scales).toMatchObject([second, reworded]);
  const shown = await app.admin.call(calls.listExamineeInterviews, { params: own.examinee });
  expect(shown.scales).toEqual([{ ...first, isRetired: true }]);
});

test('ratings, notes and drafts are disclosed to the person, and erased with them', async () => {
  const person = await makeCandidate();
  const texts = { note: `提出した所見${'。長い記録'.repeat(790)}おわり`, draft: '書きかけの所見' };
  await submit(await person.meet(), { overall: 4, note: texts.note });
  await save(await person.meet(), { note: texts.draft, version: 0 });

  const file = await made.staff.send(calls.exportPersonalData, { params: person });
  const printed = withoutSpace(await pdfText(new Uint8Array(file.rawPayload)));
  for (const text of ['提出した所見', '長い記録おわり', texts.draft, '4：次へ進めたい'])
    expect(printed).toContain(text);
  expect(Object.keys(await findTraces(app, texts))).toEqual(['note', 'draft']);

  await made.staff.call(calls.eraseExaminee, {
    params: person,
    body: { name: '佐野 翼', reason: '本人の依頼' },
  });
  expect(await findTraces(app, texts)).toEqual({});
});

test('a note about a seat with no name counts for the retention period', async () => {
  const wave = await makeTest(app, { seats: 2 }, customer);
  const examineeId = wave.seats[0].id;
  const interview = await makeInterview(app, tenant, await makeInterviewer(app, tenant), { examineeId });
  await submit(interview, { overall: 3, note: '名簿にない方の所見' });
  expect(await listHeldSeatIds(app.sql, wave.id)).toEqual([examineeId]);
});
