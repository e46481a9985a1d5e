import { describe, expect, test } from 'vitest';
import { calls } from '../../../contract/calls.ts';
import { readPages } from '../../../documents/pdf/read-pdf.test-support.ts';
import worked from '../../../domain/scoring/pfs-cases.json';
import { finishPart, makeCustomer, makeExaminee, makeTest } from '../../test-support/factories.ts';
import { startTestApp } from '../../test-support/test-app.ts';
import { renderOwnFeedback } from './single-report.ts';

const app = await startTestApp();
const honest = worked.cases.find((each) => each.name === 'honest');

describe('the PDF', () => {
  async function reportOf(fields, profile = {}) {
    const made = await makeTest(app, fields);
    const examinee = await makeExaminee(app, made, { profile });
    for (const part of examinee.parts) await finishPart(examinee, { part, values: honest.answers });
    const response = await made.staff.send(calls.downloadReport, { params: examinee });
    return { examinee, response, pages: await readPages(new Uint8Array(response.rawPayload)) };
  }

  test('is one page with the name, the ID, the dates and the scores', async () => {
    const { examinee, response, pages } = await reportOf({}, { familyName: '𠮷岡', givenName: '凛' });

    expect(response.headers['content-type']).toBe('application/pdf');
    expect(response.headers['content-disposition']).toContain(
      encodeURIComponent(`${examinee.loginId}_𠮷岡 凛.pdf`),
    );
    expect(pages).toHaveLength(1);
    for (const text of [
      '𠮷岡凛',
      examinee.loginId,
      '2004/04/02',
      '2027/03/01',
      '62.4',
      '32.5',
      '暫定値',
      '見本',
    ]) {
      expect(pages[0].text).toContain(text);
    }
  });

  test('is refused, and not logged as an output, until the examinee has finished', async () => {
    const made = await makeTest(app);
    const response = await made.staff.send(calls.downloadReport, { params: made.seats[0] });

    expect(response.json()).toMatchObject({ status: 409, code: 'report_not_ready' });
    const events = await app.sql
      .selectFrom('auditEvents')
      .select('event')
      .where('testId', '=', made.id)
      .execute();
    expect(events).not.toContainEqual({ event: 'report.downloaded' });
  });
});

describe('the catalogue', () => {
  const textOf = async (bytes) => (await readPages(new Uint8Array(bytes))).map((page) => page.text).join('');
  const weights = { name: '営業職', weights: [1, ...Array(11).fill(0)], mean: null, sd: null };

  async function finishedTest(fields, count = 2) {
    const made = await makeTest(app, { parts: [{ code: 'PFS', weights }], ...fields });
    for (let seat = 0; seat < count; seat++) {
      await finishPart(await makeExaminee(app, made, { seat }), { values: seat === 0 ? honest.answers : [] });
    }
    return made;
  }
  const sendGroup = (made, body) => made.staff.send(calls.downloadGroupReport, { params: made, body });
  const logOf = async (test) => (await app.admin.call(calls.listPdfLog, { query: { test } })).items;

  test('takes reports by number or key, prints the personal ones, and logs their names', async () => {
    const made = await finishedTest({ name: '番号で選ぶ検査', reports: ['25', '2', 'PFS:fit', '29'] }, 1);
    const response = await made.staff.send(calls.downloadReport, { params: made.seats[0] });

    expect(await textOf(response.rawPayload)).toMatch(/面接ガイド.*適合度レポート.*営業職.*回答記録/);
    expect(await logOf('番号で選ぶ')).toMatchObject([
      { reportNames: ['PFS 面接ガイド', 'PFS 適合度レポート', '回答記録'] },
    ]);
  });

  test("renders a seat's own feedback, whatever the test has chosen", async () => {
    const made = await finishedTest({ reports: ['PFS:fit'] }, 1);
    const { content } = await renderOwnFeedback(
      { ...app.services, transaction: (work) => work(app.sql) },
      made.seats[0].id,
    );
    const text = await textOf(content);

    expect(text).toMatch(/本人用フィードバック.*佐野翼.*62\.4/);
    expect(text).not.toMatch(/適合|営業職|一貫性/);
  });

  test('gives a sample by key or number, and none for what does not exist', async () => {
    const sample = (key) => app.admin.send(calls.downloadSample, { query: { key } });
    expect(await textOf((await sample('MINI:feedback')).rawPayload)).toMatch(/ミニ検査本人用.*人物は架空/);
    expect(await textOf((await sample('24')).rawPayload)).toContain('形の近さ');
    for (const key of ['32', 'PFS:nothing', 'NONE:profile']) expect((await sample(key)).statusCode).toBe(404);
  });

  test('makes a group report of the chosen who have finished, counts them and logs it', async () => {
    const made = await finishedTest({ name: '集団の検査', reports: ['29'], pdfLimit: 1 });
    const [first, second, unfinished] = made.seats;
    const text = await textOf(
      (await sendGroup(made, { report: '29', examineeIds: [first.id, unfinished.id] })).rawPayload,
    );

    expect(text).toMatch(new RegExp(`選択した1名.*${first.loginId}佐野翼`));
    expect(text).not.toContain(second.loginId);
    expect((await sendGroup(made, { report: '29' })).json().code).toBe('pdf_limit_reached');
    expect(await logOf('集団の検査')).toMatchObject([{ reportNames: ['適合度一覧'] }]);
  });

  test('keeps a group report at an address for ten minutes, and no longer than its people', async () => {
    const made = await finishedTest({ name: '保存する検査', reports: ['29'] });
    const make = () => made.staff.call(calls.makeGroupReport, { params: made, body: { report: '29' } });
    const fetchFile = (params) => made.staff.send(calls.fetchGroupReport, { params });
    const first = await make();
    expect(await textOf((await fetchFile(first)).rawPayload)).toContain('得点のある2名');

    app.setClock('2027-03-01T10:10:00+09:00');
    expect((await fetchFile(first)).statusCode).toBe(404);
    const second = await make();
    await app.admin.call(calls.eraseExaminee, {
      params: made.seats[0],
      body: { name: '佐野 翼', reason: '依頼' },
    });
    expect((await fetchFile(second)).statusCode).toBe(404);
  });

  test.each(['allowsTrend', 'allowsPdf'])('keeps group reports from a customer without %s', async (flag) => {
    const customer = await makeCustomer(app, undefined, { [flag]: false });
    const made = await makeTest(app, { reports: ['31'] }, customer);
    await finishPart(await makeExaminee(app, made));
    const statusFor = async (staff) =>
      (await sendGroup({ ...made, staff }, { report: '31', cutoff: 50 })).statusCode;

    expect(await statusFor(await app.signIn(customer.loginId))).toBe(403);
    expect(await statusFor(app.admin)).toBe(200);
  });

  test.each([
    [{ pdfUntil: '2027-02-28' }, { report: '27' }, 'outside_pdf_period'],
    [{}, { report: '27' }, '2名以上'],
    [{ parts: [{ code: 'PFS' }] }, { report: '29' }, '重み付けを選ぶか'],
    [{}, { report: '31' }, '基準点を入力'],
    [{}, { report: '31', cutoff: 50, measure: 'PFS.nothing' }, 'PFS.fit、'],
    [{}, { report: '31', cutoff: 50, code: 'EQ' }, 'この検査にありません。PFS から'],
    [{}, { report: '1' }, '27から31'],
  ])('with %j, the group report %j is refused: %s', async (fields, body, reason) => {
    const response = await sendGroup(await finishedTest(fields, 1), body);
    expect(response.statusCode).toBeGreaterThanOrEqual(400);
    expect(response.body).toContain(reason);
  });
});

describe('the certificate', () => {
  const send = (made, seat) => made.staff.send(calls.downloadCertificate, { params: made.seats[seat] });
  const textOf = async ({ rawPayload }) =>
    (await readPages(new Uint8Array(rawPayload))).map((page) => page.text);
  const serialOf = async (response) => Number(/証明書番号2027-(\d{6})/.exec(await textOf(response))[1]);

  async function finishedTest(fields) {
    const made = await makeTest(app, { offersCertificate: true, ...fields });
    for (const seat of [0, 1])
      await finishPart(await makeExaminee(app, made, { seat }), { values: honest.answers });
    return made;
  }

  test('names the person and the test, shows no score, and is in the PDF log', async () => {
    const made = await finishedTest({ name: '証明つきの検査' });
    const [text, ...more] = await textOf(await send(made, 0));

    for (const fact of ['佐野翼', made.seats[0].loginId, '2004/04/02', '証明つきの検査', '架空パートナー']) {
      expect(text).toContain(fact);
    }
    expect(text).not.toContain('62.4');
    expect(more).toEqual([]);
    expect((await app.admin.call(calls.listPdfLog, { query: { test: '証明つき' } })).items).toMatchObject([
      { examineeLoginId: made.seats[0].loginId, reportNames: ['受検証明書'] },
    ]);
  });

  test('gives the times of a sitting on screen, and only the day of one on paper', async () => {
    const made = await finishedTest();
    const day = new Date('2027-02-20T00:00:00+09:00');
    await app.sql
      .updateTable('sittings')
      .set({ isPaper: true, startedAt: day, endedAt: day })
      .where('seatId', '=', made.seats[1].id)
      .execute();
    const [[onScreen], [onPaper]] = [await textOf(await send(made, 0)), await textOf(await send(made, 1))];

    expect(onScreen).toMatch(/(2027\/03\/01\d\d:\d\d){2}/);
    expect(onPaper).toContain('2027/02/20紙で受検');
    expect(onPaper).not.toMatch(/\d\d:\d\d/);
  });

  test('keeps its serial number and date in a reprint, and gives one number to two requests at once', async () => {
    const made = await finishedTest();
    const first = await send(made, 0);
    app.setClock('2028-01-05T10:00:00+09:00');
    const later = { ...made, staff: await app.signIn(made.customer.loginId) };
    expect(await textOf(await send(later, 0))).toEqual(await textOf(first));

    app.setClock('2027-03-01T10:00:00+09:00');
    const racing = await Promise.all([send(later, 1), send(later, 1)]);
    const [one, other] = await Promise.all(racing.map(serialOf));
    expect(one).toBe(other);
    expect(one).toBeGreaterThan(await serialOf(first));
  });

  test.each([
    [{ offersCertificate: false }, 0, 'forbidden'],
    [{}, 2, 'report_not_ready'],
    [{ pdfUntil: '2027-02-28' }, 0, 'outside_pdf_period'],
  ])('with %j, seat %i is refused as %s', async (fields, seat, code) => {
    expect((await send(await finishedTest(fields), seat)).json().code).toBe(code);
  });

  test('uses none of the cap on reports', async () => {
    const made = await finishedTest({ pdfLimit: 1 });
    expect((await send(made, 0)).statusCode).toBe(200);
    expect((await made.staff.send(calls.downloadReport, { params: made.seats[1] })).statusCode).toBe(200);
  });
});
