import sharp from 'sharp';
import { expect, test } from 'vitest';
import { calls } from '../../../contract/calls.ts';
import { readPages } from '../../../documents/pdf/read-pdf.test-support.ts';
import { finishPart, makeExaminee, makeTest } from '../../test-support/factories.ts';
import { startTestApp } from '../../test-support/test-app.ts';

const app = await startTestApp();

async function finishedTest(fields = {}, count = 1) {
  const made = await makeTest(app, { parts: [{ code: 'PFS' }, { code: 'MINI' }], ...fields });
  for (let seat = 0; seat < count; seat++) {
    const examinee = await makeExaminee(app, made, { seat });
    for (const part of examinee.parts) await finishPart(examinee, { part });
  }
  return made;
}

const download = (made, reports, seat = 0) =>
  made.staff.send(calls.downloadReport, { params: made.seats[seat], query: { reports } });
const textOf = async ({ rawPayload }) =>
  (await readPages(new Uint8Array(rawPayload))).map((page) => page.text).join('');
const logOf = async (test) => (await app.admin.call(calls.listPdfLog, { query: { test } })).items;

test('a download holds only the reports that it names, by key or number, and the log says which', async () => {
  const made = await finishedTest({ name: 'その場で選ぶ検査', reports: ['PFS:stress'] });
  const text = await textOf(await download(made, '25, PFS:interview,２'));

  expect(text).toMatch(/^行動価値検査面接ガイド.*回答記録/);
  expect(text).not.toMatch(/プロフィール|ストレス/);
  expect(await logOf('その場で選ぶ')).toMatchObject([{ reportKeys: ['PFS:interview', 'combined:answers'] }]);
});

test('the default covers every part, under the summary', async () => {
  const made = await finishedTest();
  expect(await textOf(await download(made))).toMatch(
    /^総合サマリー.*行動価値検査プロフィール.*ミニ検査プロフィール/,
  );
  expect(await made.staff.call(calls.listTestReports, { params: made })).toMatchObject({
    defaults: ['combined:summary', 'PFS:profile', 'MINI:profile'],
  });
});

test('a stored choice for both readers gives the staff reports, and the feedback is a file of its own', async () => {
  const made = await finishedTest({ reports: ['PFS:feedback', 'PFS:interview'] });
  const [staffs, own] = [await download(made), await download(made, 'PFS:feedback,MINI:feedback')];

  expect(await textOf(staffs)).toMatch(/面接ガイド.*ミニ検査プロフィール/);
  expect(await textOf(staffs)).not.toContain('本人用');
  expect(await textOf(own)).toMatch(/行動価値検査本人用.*ミニ検査本人用/);
  expect(own.headers['content-disposition']).toContain(encodeURIComponent('本人用_'));
  expect(staffs.headers['content-disposition']).not.toContain(encodeURIComponent('本人用_'));
});

test('a choice that cannot be one file is refused, and neither counted nor logged', async () => {
  const made = await finishedTest({ name: '断られる検査', pdfLimit: 1 }, 2);
  for (const [reports, reason] of [
    ['PFS:profile,MINI:feedback', '同じファイルにできません'],
    ['23,3', '同じファイルにできません'],
    ['EQ:profile', 'PFS:interview、'],
    ['24', '「24」'],
    ['29', '「29」'],
    [',', '1個から'],
  ]) {
    const response = await download(made, reports);
    expect(response.json(), reports).toMatchObject({ code: 'invalid_input', errors: [{ field: 'reports' }] });
    expect(response.body).toContain(reason);
  }
  expect(await logOf('断られる')).toEqual([]);
  expect((await download(made, '2', 1)).statusCode).toBe(200);
  expect((await download(made, '3', 0)).json().code).toBe('pdf_limit_reached');
});

test("a thumbnail is a small picture of that report's page", async () => {
  const thumbnail = (key) => app.admin.send(calls.getSampleThumbnail, { query: { key } });
  const pictures = [await thumbnail('1'), await thumbnail('MINI:feedback'), await thumbnail('27')];

  for (const { rawPayload, headers } of pictures) {
    expect(headers['cache-control']).toMatch(/^private/);
    expect(rawPayload.length).toBeLessThan(30_000);
    expect(await sharp(rawPayload).metadata()).toMatchObject({ format: 'webp', width: 360, height: 509 });
    expect((await sharp(rawPayload).stats()).channels[0].stdev).toBeGreaterThan(10);
  }
  expect(new Set(pictures.map(({ body }) => body)).size).toBe(3);
  expect((await thumbnail('PFS:nothing')).statusCode).toBe(404);
});
