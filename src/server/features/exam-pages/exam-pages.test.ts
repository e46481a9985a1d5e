import readWorkbook from 'read-excel-file/node';
import { describe, expect, test } from 'vitest';
import { calls } from '../../../contract/calls.ts';
import { readPages } from '../../../documents/pdf/read-pdf.test-support.ts';
import { inProcessClient } from '../../in-process-client.ts';
import {
  birthDate,
  finishPart,
  makeCustomer,
  makeExaminee,
  makeTest,
  profileBody,
} from '../../test-support/factories.ts';
import { startTestApp } from '../../test-support/test-app.ts';
import { purgeDeletedTests } from '../test-lifecycle/purge.ts';
import { updateTest } from '../tests/queries.ts';

const app = await startTestApp();
const customer = await makeCustomer(app, undefined, { contactDepartment: '人事部' });
const twoParts = [{ code: 'MINI' }, { code: 'PFS' }];

const seatOf = ({ id }) =>
  app.sql.selectFrom('seats').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
const sessionOf = ({ client }) => client.call(calls.getExamSession);

async function signIn({ key, seats }, seat = 0) {
  const { id, loginId } = seats[seat];
  const { token } = await app.anyone.call(calls.examSignIn, { body: { key, loginId, birthDate } });
  return { id, client: inProcessClient(app.server, token) };
}

test('the link shows the login text and whom to contact', async () => {
  const made = await makeTest(
    app,
    { loginText: '<b>ご案内</b>\n2行目', showsRecommendedEnvironment: false },
    customer,
  );
  const shown = await app.anyone.call(calls.getExamTest, { params: made });
  expect(shown).toMatchObject({ loginText: '<b>ご案内</b>\n2行目', showsRecommendedEnvironment: false });
  expect(shown.contact).toEqual({ department: '人事部', name: '架空 花子', email: 'hanako@example.com' });
});

describe('the profile', () => {
  test("stores no name or gender that the test does not ask, and leaves the roster's alone", async () => {
    const made = await makeTest(app, { asksName: false, asksGender: false }, customer);
    const file = new File(['番号,氏名,ふりがな,性別\n1,森川 葵,もりかわ あおい,女性\n'], 'roster.csv');
    await made.staff.call(calls.importRoster, { params: made, file });
    const examinee = await signIn(made);

    for (const given of [{}, { ...profileBody, familyName: '設定なし', givenName: '設定なし', gender: 1 }]) {
      await examinee.client.call(calls.saveExamProfile, { body: { ...given, consent: true } });
      expect(await made.staff.call(calls.getExaminee, { params: examinee })).toMatchObject({
        name: '森川 葵',
        kana: 'もりかわ あおい',
        mismatchedName: null,
        gender: 2,
      });
    }
    expect((await sessionOf(examinee)).profile).toMatchObject({ familyName: '', gender: 0 });
  });

  test('needs the name that is asked, and its kana unless it is given in English', async () => {
    const made = await makeTest(app, {}, customer);
    const examinee = await signIn(made);
    const save = (body) => examinee.client.send(calls.saveExamProfile, { body: { ...body, consent: true } });
    const name = { familyName: 'Nguyễn', givenName: 'An' };

    expect((await save(name)).json().errors).toEqual([
      { field: 'familyKana', message: '姓かなは必須です。' },
      { field: 'givenKana', message: '名かなは必須です。' },
    ]);
    expect((await save({ familyName: 'Nguyễn', language: 'en' })).json().errors).toMatchObject([
      { field: 'givenName' },
    ]);
    expect((await sessionOf(examinee)).profile).toBeNull();

    await save({ ...name, language: 'en' });
    expect(await made.staff.call(calls.getExaminee, { params: examinee })).toMatchObject({
      name: 'Nguyễn An',
      kana: null,
    });
    expect((await sessionOf(examinee)).language).toBe('en');
  });

  test.each([
    { privacyNotice: null, english: 'only for recruitment' },
    { privacyNotice: '当社の方針', english: '当社の方針' },
  ])('records the version of the notice that was read: $english', async ({ privacyNotice, english }) => {
    const made = await makeTest(app, {}, await makeCustomer(app, customer.partner, { privacyNotice }));
    const ja = await makeExaminee(app, made);
    const en = await makeExaminee(app, made, { seat: 1, profile: { language: 'en' } });
    expect((await sessionOf(en)).privacyNoticeForEnglish).toContain(english);
    expect((await seatOf(en)).consentVersion).not.toBe((await seatOf(ja)).consentVersion);
  });
});

test('the language is kept with the seat', async () => {
  const made = await makeTest(app, {}, customer);
  const { client } = await signIn(made);
  await client.call(calls.saveExamLanguage, { body: { language: 'en' } });
  expect((await client.send(calls.saveExamLanguage, { body: { language: 'fr' } })).statusCode).toBe(422);
  expect((await sessionOf(await signIn(made))).language).toBe('en');
  expect((await sessionOf(await signIn(made, 1))).language).toBe('ja');
});

test.each([
  [1, [true, true, true]],
  [2, [false, false, true]],
  [3, [false, false, false]],
])(
  "in video mode %i the video's address leaves the server only when it is due",
  async (videoMode, expected) => {
    const videoUrl = 'https://video.example/embed/1';
    const examinee = await makeExaminee(
      app,
      await makeTest(app, { parts: twoParts, videoMode, videoUrl }, customer),
    );
    const given = [(await sessionOf(examinee)).videoUrl];
    for (const part of examinee.parts) {
      await finishPart(examinee, { part });
      given.push((await sessionOf(examinee)).videoUrl);
    }
    expect(given).toEqual(expected.map((isDue) => (isDue ? videoUrl : null)));
  },
);

describe('the survey', () => {
  const source = {
    id: 'source',
    kind: 'choice',
    text: 'きっかけ',
    isRequired: true,
    choices: ['説明会', '紹介'],
  };
  const comment = { id: '__proto__', kind: 'text', text: 'ご感想', isRequired: false };
  const chosen = { id: 'source', answer: '紹介' };
  const written = { id: comment.id, answer: '=2+3\n<b>よい</b>' };

  async function arrange(fields = {}) {
    const made = await makeTest(
      app,
      { parts: [{ code: 'MINI' }], questionnaire: [source, comment], ...fields },
      customer,
    );
    const examinee = await makeExaminee(app, made);
    await finishPart(examinee);
    return {
      made,
      examinee,
      send: (answers) => examinee.client.send(calls.saveQuestionnaire, { body: { answers } }),
      stored: async () =>
        (await made.staff.call(calls.getExaminee, { params: examinee })).questionnaireAnswers,
    };
  }

  test('waits for every part, and for a test that has one', async () => {
    expect((await (await arrange({ parts: twoParts })).send([chosen])).json().code).toBe('parts_remaining');
    expect((await (await arrange({ questionnaire: null })).send([])).json().code).toBe(
      'questionnaire_mismatch',
    );
  });

  test('refuses what does not answer its questions, and stores nothing', async () => {
    const { send, stored } = await arrange();
    for (const [answers, code] of [
      [[written], 'questionnaire_mismatch'],
      [[{ ...chosen, answer: '　' }], 'questionnaire_mismatch'],
      [[{ ...chosen, answer: '広告' }], 'questionnaire_mismatch'],
      [[chosen, { id: 'other', answer: 'a' }], 'questionnaire_mismatch'],
      [[chosen, chosen], 'invalid_input'],
      [[chosen, { ...written, answer: 'あ'.repeat(1001) }], 'invalid_input'],
      [[chosen, { ...written, answer: 'a\0' }], 'invalid_input'],
    ]) {
      expect((await send(answers)).json()).toMatchObject({ status: 422, code });
    }
    expect(await stored()).toBeNull();
  });

  test('keeps the last answers with the wording that was asked, until the test is purged', async () => {
    const { made, examinee, send, stored } = await arrange();
    await send([{ ...chosen, answer: '説明会' }]);
    await send([written, chosen]);
    await updateTest(app.sql, made.id, { options: { questionnaire: [{ ...comment, text: 'ご要望' }] } });

    expect((await sessionOf(examinee)).questionnaire.isAnswered).toBe(true);
    expect(await stored()).toEqual([
      { ...chosen, question: 'きっかけ' },
      { ...written, question: 'ご感想' },
    ]);
    await updateTest(app.sql, made.id, { isVisible: false, deletedAt: new Date('2020-01-01') });
    await purgeDeletedTests(app.services);
    expect((await seatOf(examinee)).questionnaireAnswers).toBeNull();
  });

  test('is exported under the words that were answered, after a rewording and a removal', async () => {
    const { made, send } = await arrange();
    await send([chosen, { ...written, answer: 'よい' }]);
    await updateTest(app.sql, made.id, { options: { questionnaire: [{ ...comment, text: 'ご不満' }] } });

    const { body: csv } = await made.staff.send(calls.downloadResultsCsv, { params: made });
    const [, headers, first] = csv.split('\r\n').map((line) => line.split(',').slice(-3));
    expect(Object.fromEntries(headers.map((header, index) => [header, first[index]]))).toEqual({
      'アンケート1 ご不満': '',
      'アンケート（変更前） ご感想': 'よい',
      'アンケート（変更前） きっかけ': '紹介',
    });
  });

  test('is exported as text, under its own question after a reordering', async () => {
    const { made, send } = await arrange();
    await send([chosen, written]);
    await updateTest(app.sql, made.id, { options: { questionnaire: [comment, source] } });

    const { body: csv } = await made.staff.send(calls.downloadResultsCsv, { params: made });
    expect(csv).toContain(',アンケート1 ご感想,アンケート2 きっかけ\r\n');
    expect(csv).toContain(`,"'=2+3\n<b>よい</b>",紹介\r\n`);

    const { rawPayload } = await made.staff.send(calls.downloadResultsXlsx, { params: made });
    const [
      {
        data: [headers, first, second],
      },
    ] = await readWorkbook(rawPayload);
    const column = headers.indexOf('アンケート1 ご感想');
    expect(first.slice(column, column + 2)).toEqual([written.answer, '紹介']);
    expect(second.slice(column, column + 2)).toEqual([null, null]);
  });
});

test('own feedback comes only if offered and after the last part, without flags or memos', async () => {
  const made = await makeTest(app, { parts: twoParts, offersFeedback: true }, customer);
  const examinee = await makeExaminee(app, made);
  const download = () => examinee.client.send(calls.downloadOwnFeedback);
  await finishPart(examinee);
  expect((await sessionOf(examinee)).hasFeedback).toBe(false);
  expect((await download()).json().code).toBe('feedback_unavailable');

  await finishPart(examinee, { part: examinee.parts[1], values: Array(36).fill(1) });
  await app.sql.updateTable('seats').set({ memo1: '内密の所見' }).where('id', '=', examinee.id).execute();
  const { parts } = await made.staff.call(calls.getExaminee, { params: examinee });
  const flags = parts.flatMap((part) => part.flags.map(({ label }) => label));
  const pages = await readPages(new Uint8Array((await download()).rawPayload));
  const text = JSON.stringify(pages).replace(/\s/g, '');
  expect(text).toContain('佐野');
  expect(flags).not.toEqual([]);
  for (const withheld of [...flags, '内密', '適合']) expect(text).not.toContain(withheld);

  await updateTest(app.sql, made.id, { options: { offersFeedback: false } });
  expect((await download()).json().code).toBe('feedback_unavailable');
});
