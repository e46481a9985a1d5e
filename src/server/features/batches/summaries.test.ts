import { expect, test } from 'vitest';
import { calls } from '../../../contract/calls.ts';
import { readPages, withoutSpace } from '../../../documents/pdf/read-pdf.test-support.ts';
import worked from '../../../domain/scoring/pfs-cases.json';
import { accountBody } from '../../test-support/accounts.ts';
import { finishPart, makeExaminee, makeTest } from '../../test-support/factories.ts';
import { startTestApp } from '../../test-support/test-app.ts';
import { queueByHand } from './batches.test-support.ts';

const app = await startTestApp();

const job = { key: 'job', name: '応募職種', type: 'text', isShownToViewers: true };
const route = { key: 'route', name: '応募経路', type: 'text', isShownToViewers: false };
const profile = { name: '架空の営業職', weights: worked.weights };
const reports = ['combined:summary'];

const define = (made, fields) =>
  made.staff.call(calls.setFields, { params: made.customer, body: { fields } });
const fill = (made, fields, seat = 0) =>
  made.staff.call(calls.changeExaminees, {
    params: made,
    body: { examineeIds: [made.seats[seat].id], fields },
  });

/** The first seat has finished under another name than the roster's, at a customer with fields and a job profile. */
async function finishedTest() {
  const made = await makeTest(app);
  await define(made, [job, route]);
  await importRoster(made, '番号,氏名,ふりがな\n1,名簿 花,めいぼ はな');
  await finishPart(await makeExaminee(app, made), { values: worked.cases[0].answers });
  await fill(made, { job: '技術職', route: '社員紹介' });
  const master = await made.staff.call(calls.createWeights, { params: made.customer, body: profile });
  return { ...made, master };
}

function importRoster(made, text) {
  const file = new File([text], '名簿.csv');
  return made.staff.call(calls.importRoster, { params: made, query: { csvUploadType: '2' }, file });
}

async function editPerson(made, fields) {
  const params = made.seats[0];
  const details = await made.staff.call(calls.getExamineeDetails, { params });
  await made.staff.call(calls.updateExaminee, { params, body: { ...details, memo1: '', memo2: '', fields } });
}

const textOf = async ({ rawPayload }) =>
  (await readPages(new Uint8Array(rawPayload))).map(({ text }) => text);

test("report 23 prints the page's summary, alone and in bulk, and nothing that is hidden from a viewer", async () => {
  const made = await finishedTest();
  const params = made.seats[0];
  const account = accountBody({ duty: 'viewer' });
  const { id } = await made.staff.call(calls.addCustomerAccount, { params: made.customer, body: account });
  await made.staff.call(calls.assignTest, { params: { id, testId: made.id } });
  const viewer = await app.signIn(account.loginId);

  const { summary } = await viewer.call(calls.getExaminee, { params });
  expect(summary).toEqual((await made.staff.call(calls.getExaminee, { params })).summary);
  expect(summary.jobs.best).toMatchObject([{ key: `jobs.${made.master.id}`, label: profile.name }]);
  expect(summary.checks[0]).toMatchObject({ title: '氏名が名簿と不一致' });

  const batch = await queueByHand(app, made, 'pdf', reports);
  await batch.run();
  const bulk = await textOf(await made.staff.send(calls.downloadBatch, { params: batch }));
  const single = await textOf(await viewer.send(calls.downloadReport, { params, query: { reports: '23' } }));
  const entries = [...summary.jobs.best, ...summary.checks, ...summary.interviewPoints];
  const texts = [summary.portrait.join(''), '技術職', ...entries.map((each) => each.text ?? each.question)];
  for (const pages of [bulk, single]) {
    expect(pages).toHaveLength(1);
    for (const text of texts) expect(pages[0]).toContain(withoutSpace(text));
    expect(pages[0]).not.toContain('社員紹介');
  }
  expect(single[0]).not.toContain('2004/04/02');
});

test('a bulk file is withdrawn by whatever changes its report 23, and by nothing else', async () => {
  const made = await finishedTest();
  const { staff, customer, master } = made;
  async function withdraws(change, held = reports) {
    const batch = await queueByHand(app, made, 'pdf', held);
    await change();
    return (await staff.call(calls.getBatch, { params: batch })).failure === 'outdated';
  }
  const addJob = () => staff.call(calls.createWeights, { params: customer, body: profile });
  const renameJob = () =>
    staff.call(calls.updateWeights, { params: master, body: { ...profile, name: '改名', version: 1 } });

  expect(await withdraws(addJob, ['PFS:profile'])).toBe(false);
  expect(await withdraws(() => fill(made, { route: '合同説明会' }))).toBe(false);
  expect(await withdraws(() => fill(made, { job: '事務職' }, 1))).toBe(false);
  expect(await withdraws(() => define(made, [job, { ...route, name: '経路' }]))).toBe(false);
  expect(await withdraws(finishedTest)).toBe(false);

  expect(await withdraws(addJob)).toBe(true);
  expect(await withdraws(renameJob)).toBe(true);
  expect(await withdraws(() => staff.call(calls.deleteWeights, { params: master }))).toBe(true);
  expect(await withdraws(() => fill(made, { job: '営業職' }))).toBe(true);
  expect(await withdraws(() => editPerson(made, { job: '企画職' }))).toBe(true);
  expect(await withdraws(() => importRoster(made, '番号,応募職種\n1,研究職'))).toBe(true);
  expect(await withdraws(() => define(made, [{ ...job, isShownToViewers: false }, route]))).toBe(true);
});
