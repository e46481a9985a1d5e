import { readdirSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { calls } from '../../../contract/calls.ts';
import { readBookmarks, readPages } from '../../../documents/pdf/read-pdf.test-support.ts';
import { readEntries } from '../../../documents/zip/read-zip.test-support.ts';
import worked from '../../../domain/scoring/pfs-cases.json';
import {
  finishPart,
  makeCustomer,
  makeExaminee,
  makePartner,
  makeTest,
} from '../../test-support/factories.ts';
import { holdJobs } from '../../test-support/held-jobs.ts';
import { startTestApp } from '../../test-support/test-app.ts';
import { sweepFiles } from '../files/removal.ts';
import { failAbandonedBatches } from '../housekeeping/operations.ts';
import { sweepOverdueSittings } from '../sittings/time-outs.ts';
import { updateTest } from '../tests/queries.ts';
import { queueByHand } from './batches.test-support.ts';

const app = await startTestApp();

const filesOf = ({ customer }) =>
  app.sql.selectFrom('storedFiles').select('id').where('customerId', '=', customer.id);

/** Three of four seats are finished, by people who are all called 佐野 翼 and answer differently. */
async function finishedTest(rules = {}) {
  const made = await makeTest(app, { seats: 4 });
  for (const seat of [0, 1, 2])
    await finishPart(await makeExaminee(app, made, { seat }), { values: worked.cases[seat].answers });
  if (Object.keys(rules).length > 0) await updateTest(app.sql, made.id, { options: rules });
  return made;
}

const request = (made, body = { format: 'pdf' }) =>
  made.staff.send(calls.requestBatch, { params: made, body });
const statusOf = (batch) => app.admin.call(calls.getBatch, { params: batch });
const single = (made, seat) => made.staff.send(calls.downloadReport, { params: made.seats[seat] });

async function fileOf(made, body) {
  const batch = (await request(made, body)).json();
  await vi.waitFor(async () => expect((await statusOf(batch)).state).toBe('done'), {
    timeout: 90_000,
    interval: 200,
  });
  return made.staff.send(calls.downloadBatch, { params: batch });
}

test("one PDF has each finished person's page and bookmark, by seat number", async () => {
  const made = await finishedTest();
  const { rawPayload, headers } = await fileOf(made, { format: 'pdf' });
  const ids = made.seats.slice(0, 3).map((seat) => seat.loginId);

  expect(headers['content-length']).toBe(String(rawPayload.length));
  const pages = await readPages(new Uint8Array(rawPayload));
  expect(pages.map((page) => page.text)).toEqual(ids.map((id) => expect.stringContaining(id)));
  expect(pages.map((page) => page.text.includes('68.4'))).toEqual([false, true, false]);
  expect(await readBookmarks(new Uint8Array(rawPayload))).toEqual(
    ids.map((id, page) => ({ title: `${id} 佐野 翼`, page })),
  );
});

test('a ZIP of chosen people tells namesakes apart by ID, in UTF-8, and skips the unfinished and foreign', async () => {
  const [made, other] = [await finishedTest(), await finishedTest()];
  const examineeIds = [made.seats[2], made.seats[0], made.seats[3], other.seats[0]].map((seat) => seat.id);
  const entries = await readEntries((await fileOf(made, { format: 'zip', examineeIds })).rawPayload);

  expect(entries).toMatchObject(
    [0, 2].map((seat) => ({ name: `${made.seats[seat].loginId}_佐野 翼.pdf`, isUtf8: true })),
  );
  expect((await readPages(new Uint8Array(entries[1].content)))[0].text).toContain(made.seats[2].loginId);

  const { items } = await app.admin.call(calls.listPdfLog, { query: {} });
  expect(items[0]).toMatchObject({ examineeCount: 2, reportNames: ['PFS プロフィール'] });
});

test('someone who ran out of time without a score is left out, and uses none of the cap', async () => {
  const made = await makeTest(app, { parts: [{ code: 'PFS', timeLimitMinutes: 1 }], pdfLimit: 1 });
  const late = await makeExaminee(app, made);
  await late.client.call(calls.startPart, { params: late.part });
  app.setClock(new Date(app.services.now().getTime() + 120_000).toISOString());
  await sweepOverdueSittings(app.services);
  expect(await made.staff.call(calls.getExaminee, { params: late })).toMatchObject({ status: 'finished' });
  expect((await request(made)).json().code).toBe('nobody_finished');
  expect((await made.staff.send(calls.downloadReport, { params: late })).json().code).toBe(
    'report_without_result',
  );

  await finishPart(await makeExaminee(app, made, { seat: 1 }));
  const pages = await readPages(new Uint8Array((await fileOf(made, { format: 'pdf' })).rawPayload));
  expect(pages).toMatchObject([{ text: expect.stringContaining(made.seats[1].loginId) }]);
});

test('a request needs someone who has finished', async () => {
  expect((await request(await makeTest(app))).json().code).toBe('nobody_finished');
});

test("a test's jobs wait in line, and only a repeat or a backlog is refused", async () => {
  const made = await finishedTest();
  holdJobs(app);
  const first = (await request(made)).json();
  expect((await request(made)).json().code).toBe('batch_in_progress');
  expect((await made.staff.send(calls.downloadBatch, { params: first })).json().code).toBe('batch_not_done');

  for (const other of [
    { format: 'zip' },
    { examineeIds: [made.seats[0].id] },
    { reports: [2] },
    { reports: '3' },
  ])
    expect((await request(made, { format: 'pdf', ...other })).statusCode).toBe(202);
  const { items } = await made.staff.call(calls.listBatches, { params: made });
  expect(items.map(({ jobsAhead }) => jobsAhead)).toEqual([4, 3, 2, 1, 0]);
  expect((await request(made, { format: 'pdf', reports: ['5'] })).json().code).toBe('too_many_batches');

  await made.staff.call(calls.cancelBatch, { params: first });
  expect((await request(made)).statusCode).toBe(202);

  const topBy = async (sort, order) =>
    (await made.staff.call(calls.listBatches, { params: made, query: { sort, order } })).items[0];
  expect(await topBy('createdAt', 'asc')).toMatchObject({ id: first.id });
  expect(await topBy('state', 'desc')).toMatchObject({ id: first.id });
  expect(await topBy('endedAt', 'desc')).toMatchObject({ id: first.id });
  expect(await topBy('format', 'desc')).toMatchObject({ format: 'zip' });
  expect(await topBy('total', 'asc')).toMatchObject({ total: 1 });
});

test('a job prints the reports that it was asked for, for one reader, and the log keeps them', async () => {
  const made = await finishedTest();
  const mixed = await request(made, { format: 'zip', reports: ['PFS:profile', 'PFS:feedback'] });
  expect(mixed.json().errors).toMatchObject([{ field: 'reports' }]);

  const file = await fileOf(made, { format: 'zip', reports: ['PFS:feedback'] });
  const [entry] = await readEntries(file.rawPayload);
  expect(file.headers['content-disposition']).toContain(encodeURIComponent('本人用_'));
  expect(entry.name).toMatch(/^本人用_/);
  expect((await readPages(new Uint8Array(entry.content)))[0].text).toContain('本人用フィードバック');
  const { items } = await app.admin.call(calls.listPdfLog, { query: {} });
  expect(items).toContainEqual(expect.objectContaining({ examineeCount: 3, reportKeys: ['PFS:feedback'] }));
});

test('a job that was queued without reports leaves out the feedback that its test has chosen too', async () => {
  const made = await finishedTest();
  await updateTest(app.sql, made.id, { reports: ['PFS:feedback', 'PFS:stress'] });
  const batch = await queueByHand(app, made);
  await batch.run();

  const pages = await readPages((await made.staff.send(calls.downloadBatch, { params: batch })).rawPayload);
  expect(pages.map(({ text }) => text).join('')).not.toContain('本人用');
  expect((await statusOf(batch)).reports).toEqual(['PFS:stress']);
});

test('more jobs than there are threads are drawn side by side, and none mixes with another', async () => {
  const count = 6;
  let begunCount = 0;
  let goOn = () => {};
  const allBegun = new Promise((resolve) => (goOn = resolve));
  const threads = {
    async *assemble(...order) {
      let isFirst = true;
      for await (const bytes of app.services.threads.assemble(...order)) {
        if (isFirst && ++begunCount === count) goOn();
        isFirst = false;
        await allBegun;
        yield bytes;
      }
    },
  };
  const jobs = [];
  while (jobs.length < count) {
    const made = await makeTest(app);
    await finishPart(await makeExaminee(app, made));
    jobs.push({ made, batch: await queueByHand(app, made) });
  }
  await Promise.all(jobs.map(({ batch }) => batch.run({ services: { threads } })));

  for (const { made, batch } of jobs) {
    const { rawPayload } = await made.staff.send(calls.downloadBatch, { params: batch });
    expect(await readPages(rawPayload)).toEqual(await readPages((await single(made, 0)).rawPayload));
  }
});

test("a small job has a queue of its own, and waits only in its company's turn", async () => {
  const made = await finishedTest();
  const enqueue = vi.spyOn(app.services.jobs, 'enqueue');
  onTestFinished(() => enqueue.mockRestore());
  await fileOf(made, { format: 'zip' });
  const [, queue, , { tenant }] = enqueue.mock.calls.find(([, { name }]) => name.startsWith('batches'));
  expect(queue.name).toBe('batches.renderSmall');
  expect(tenant).toMatchObject({ partnerId: made.customer.partner.id });
});

describe('a job that does not end well', () => {
  const drafts = () =>
    readdirSync(path.join(app.services.settings.dataDir, 'files'), { recursive: true }).filter((name) =>
      name.endsWith('.part'),
    );

  /** Lets `interrupt` act once the thread has produced its first bytes. */
  const interrupted = (interrupt) => ({
    threads: {
      async *assemble(...order) {
        for await (const bytes of app.services.threads.assemble(...order)) {
          yield bytes;
          await interrupt();
        }
      },
    },
  });

  test('cancelled midway, it keeps no file and uses none of the cap', async () => {
    const made = await finishedTest({ pdfLimit: 3 });
    const batch = await queueByHand(app, made);
    await batch.run({ services: interrupted(() => made.staff.send(calls.cancelBatch, { params: batch })) });

    expect(await statusOf(batch)).toMatchObject({ state: 'failed', failure: 'cancelled', file: null });
    expect(
      await app.sql.selectFrom('pdfOutputs').selectAll().where('testId', '=', made.id).execute(),
    ).toEqual([]);
    expect(await filesOf(made).execute()).toEqual([]);
  });

  test('it is tried again, and fails visibly after its last attempt', async () => {
    const batch = await queueByHand(app, await finishedTest());
    const services = interrupted(() => Promise.reject(new Error('the disk is full')));

    await expect(batch.run({ services })).rejects.toThrow('the disk is full');
    expect((await statusOf(batch)).state).toBe('running');
    await expect(batch.run({ services, isLast: true })).rejects.toThrow('the disk is full');
    expect(await statusOf(batch)).toMatchObject({ state: 'failed', failure: 'error' });
    // An earlier test's job may still be writing its own.
    await expect.poll(drafts, { timeout: 60_000 }).toEqual([]);
  });

  test('taken over by another worker, it ends once', async () => {
    const made = await finishedTest();
    const batch = await queueByHand(app, made);
    await batch.run({ services: interrupted(() => batch.run()) });

    expect(await statusOf(batch)).toMatchObject({ state: 'done', done: 3, total: 3 });
    const outputs = await app.sql
      .selectFrom('pdfOutputs')
      .select('count')
      .where('testId', '=', made.id)
      .execute();
    expect(outputs).toEqual(Array(3).fill({ count: 1 }));
  });

  test('silent for half an hour, it is marked as failed', async () => {
    const batch = await queueByHand(app, await finishedTest());
    await app.sql.updateTable('reportBatches').set({ state: 'running' }).where('id', '=', batch.id).execute();
    app.setClock('2027-03-01T10:30:01+09:00');
    await failAbandonedBatches(app.services);
    app.setClock('2027-03-01T10:00:00+09:00');
    expect(await statusOf(batch)).toMatchObject({ state: 'failed', failure: 'error' });
  });
});

describe("a test's PDF rules", () => {
  test.each([
    [{ pdfFrom: '2027-03-02' }, 409],
    [{ pdfUntil: '2027-02-28' }, 409],
    [{ pdfFrom: '2027-03-01', pdfUntil: '2027-03-01' }, 200],
  ])('%j gives %i on 03/01, singly and in bulk', async (rules, status) => {
    const made = await finishedTest(rules);
    expect((await single(made, 0)).statusCode).toBe(status);
    expect((await request(made)).statusCode).toBe(status === 200 ? 202 : status);
  });

  test('the cap counts people, even when they race, and reprints are free', async () => {
    const made = await finishedTest({ pdfLimit: 2 });
    expect((await request(made)).json()).toMatchObject({ code: 'pdf_limit_reached', limit: 2, left: 2 });

    const statuses = async () =>
      (await Promise.all([0, 1, 2].map((seat) => single(made, seat)))).map((reply) => reply.statusCode);
    const first = await statuses();
    expect(first.toSorted()).toEqual([200, 200, 409]);
    expect(await statuses()).toEqual(first);
  });

  test('a job is refused if the cap was lowered while it waited', async () => {
    const batch = await queueByHand(app, await finishedTest({ pdfLimit: 1 }));
    await batch.run();
    expect(await statusOf(batch)).toMatchObject({ state: 'failed', failure: 'refused', file: null });
  });
});

test('the file goes after 14 days, and the job stays on the list', async () => {
  const made = await finishedTest();
  const batch = await queueByHand(app, made);
  await batch.run();
  expect((await statusOf(batch)).file.expiresAt).toBe('2027-03-15T10:00:00.000+09:00');

  app.setClock('2027-03-15T10:00:00+09:00');
  await sweepFiles(app.services);
  const staff = await app.signIn(made.customer.loginId);
  expect((await staff.send(calls.downloadBatch, { params: batch })).statusCode).toBe(410);
  expect((await staff.call(calls.listBatches, { params: made })).items).toMatchObject([
    { state: 'done', file: null },
  ]);
});

describe('a file whose reports change', () => {
  const edit = async (made, changes) => {
    const stored = await made.staff.call(calls.getTest, { params: made });
    await made.staff.call(calls.updateTest, { params: made, body: { ...stored, ...changes } });
  };

  async function retake(made) {
    const params = made.seats[1];
    const { attempts } = await made.staff.call(calls.getAssistance, { params });
    await made.staff.call(calls.grantRetake, { params, body: { sittingId: attempts[0].id, reason: '依頼' } });
  }

  async function correct(made, changes, seat = 1) {
    const params = made.seats[seat];
    const stored = await made.staff.call(calls.getExamineeDetails, { params });
    const blanks = { name: stored.name ?? '', kana: stored.kana ?? '', memo1: '', memo2: '' };
    const body = { ...stored, ...blanks, renameReason: 'samePerson', ...changes };
    await made.staff.call(calls.updateExaminee, { params, body });
  }

  const importReading = (made) =>
    made.staff.call(calls.importRoster, {
      params: made,
      query: { mode: 'update', csvUploadType: '2', confirmRenames: true },
      file: new File(['番号,ふりがな\n2,さの たすく'], '名簿.csv'),
    });
  const unlock = (made) =>
    made.staff.call(calls.unlockExaminee, {
      params: made.seats[1],
      body: { birthDate: '2001-02-03', reason: '依頼' },
    });

  test.each([
    ['a retake', retake],
    ['a corrected name', (made) => correct(made, { name: '別名 花' })],
    ['a corrected birth date', (made) => correct(made, { birthDate: '2001-02-03' })],
    ['a roster', importReading],
    ['a birth date put right for a sign-in', unlock],
    ['new weights', (made) => edit(made, { parts: [{ code: 'PFS', weights: { weights: worked.weights } }] })],
  ])('is withdrawn by %s, and by no other edit', async (_, change) => {
    const made = await finishedTest();
    const batch = await queueByHand(app, made);
    await batch.run();
    await edit(made, { name: '改名した検査' });
    await correct(made, { memo1: '二次面接へ' });
    await correct(made, { name: '未受検 花' }, 3);
    expect((await statusOf(batch)).state).toBe('done');

    await change(made);
    expect(await statusOf(batch)).toMatchObject({ failure: 'outdated', file: null });
    expect((await made.staff.send(calls.downloadBatch, { params: batch })).json().code).toBe(
      'batch_outdated',
    );
    expect(await filesOf(made).where('purpose', '=', 'reportBatch').execute()).toEqual([]);
  });

  test('is withdrawn when a paper sitter gains a name, or a birth date by signing in', async () => {
    const customer = await makeCustomer(app, await makePartner(app, { licences: { HABITS: 1 } }));
    const made = await makeTest(
      app,
      { seats: 1, parts: [{ code: 'HABITS' }], reports: ['HABITS:profile'] },
      customer,
    );
    const { loginId } = made.seats[0];
    const importPaper = (name) =>
      made.staff.call(calls.importPaperAnswers, {
        params: made,
        query: { code: 'HABITS', testedOn: '2027/2/20' },
        file: new File([`受検者ID,氏名,h1,h2,h3,h4\n${loginId},${name},5,2,2,5`], '回答.csv'),
      });
    await importPaper('');
    const { items } = await made.staff.call(calls.issueLinks, { params: made, body: { from: 1, to: 1 } });
    const linkToken = items[0].url.split('#t=')[1];
    const signIn = () =>
      app.anyone.call(calls.examSignIn, { body: { key: made.key, linkToken, birthDate: '2004-04-02' } });

    for (const change of [() => importPaper('紙 花'), signIn]) {
      const batch = await queueByHand(app, made);
      await change();
      expect((await statusOf(batch)).failure).toBe('outdated');
    }
  });
});
