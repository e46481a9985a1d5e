import { once } from 'node:events';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { calls } from '../../../contract/calls.ts';
import { readPages } from '../../../documents/pdf/read-pdf.test-support.ts';
import worked from '../../../domain/scoring/pfs-cases.json';
import { finishPart, makeCustomer, makeExaminee, makeTest } from '../../test-support/factories.ts';
import { holdJobs } from '../../test-support/held-jobs.ts';
import { startTestApp } from '../../test-support/test-app.ts';

const app = await startTestApp();
const honest = worked.cases.find((each) => each.name === 'honest');
const body = { name: '架空の営業職', weights: worked.weights };
const printedFit = `架空の営業職適合度（仮定の誤差範囲）${honest.fit.toFixed(1)}（36.9〜55.7）適合レベル2〜4（5段階）`;

const register = (customer, fields = {}) =>
  customer.partner.client.call(calls.createWeights, { params: customer, body: { ...body, ...fields } });
const textOf = async (response) => (await readPages(response.rawPayload))[0].text;

describe('a master', () => {
  test('is registered, edited from its latest version only, and deleted', async () => {
    const customer = await makeCustomer(app);
    const staff = await app.signIn(customer.loginId);
    const params = await register(customer);
    await register(customer, { name: '架空の技術職' });
    const edit = { params, body: { ...body, name: '改訂', sd: 12.5, version: 1 } };
    const listed = async () => (await staff.call(calls.listWeights, { params: customer })).items;

    await staff.call(calls.updateWeights, edit);
    expect((await staff.send(calls.updateWeights, edit)).json().code).toBe('edit_conflict');
    expect(await listed()).toMatchObject([
      { number: 2, name: '架空の技術職' },
      { number: 1, name: '改訂', weights: body.weights, mean: null, sd: 12.5 },
    ]);

    await staff.call(calls.deleteWeights, { params });
    expect(await listed()).toMatchObject([{ number: 2 }]);
  });

  test('is refused by the field at fault', async () => {
    const customer = await makeCustomer(app);
    for (const [field, fault] of [
      ['name', { name: ' ' }],
      ['weights', { weights: [1, 0] }],
      ['weights', { weights: Array(12).fill(1) }],
      ['weights.3', { weights: body.weights.with(3, 0.0005) }],
      ['sd', { sd: 0 }],
    ]) {
      const response = await app.admin.send(calls.createWeights, {
        params: customer,
        body: { ...body, ...fault },
      });
      expect(response.json().errors).toMatchObject([{ field }]);
    }
  });

  test('comes from the public sample, and exports to the same file', async () => {
    const customer = await makeCustomer(app);
    const sample = await app.server.inject('/format/weight.csv');
    const file = new File([sample.rawPayload], 'weight.csv');
    const { values } = await app.admin.call(calls.readWeightFile, { params: customer, file });
    expect(values.weights).toContain(-0.125);

    const exported = await app.admin.send(calls.downloadWeights, {
      params: await register(customer, values),
    });
    expect(exported.body).toBe(sample.body);
  });

  test('is read from a file however long the thread was busy with other work', async () => {
    const customer = await makeCustomer(app);
    const file = new File([(await app.server.inject('/format/weight.csv')).rawPayload], 'weight.csv');
    const { threads } = app.services;
    const { run } = threads;
    // The first task waits for the thread until any deadline that it came with has passed.
    const busy = vi.spyOn(threads, 'run').mockImplementationOnce(async (task, input, deadline) => {
      if (deadline) await once(deadline, 'abort');
      return run(task, input, deadline);
    });
    onTestFinished(() => busy.mockRestore());

    const { values, errors } = await app.admin.call(calls.readWeightFile, { params: customer, file });
    expect(errors).toEqual([]);
    expect(values.weights).toContain(-0.125);
  });
});

describe('reports', () => {
  async function finished(flags = {}, fields = {}) {
    const customer = await makeCustomer(app, undefined, flags);
    const made = await makeTest(app, fields, customer);
    const examinee = await makeExaminee(app, made);
    await finishPart(examinee, { values: honest.answers });
    const { id: weightId } = await register(customer);
    const staff = await app.signIn(customer.loginId);
    return {
      made,
      examinee,
      staff,
      weightId,
      single: (query, client = staff) => client.send(calls.downloadReport, { params: examinee, query }),
      bulk: () => staff.send(calls.requestBatch, { params: made, body: { format: 'pdf', weightId } }),
    };
  }

  test("show the worked fit under the part's own weights", async () => {
    const { examinee, staff, single } = await finished({}, { parts: [{ code: 'PFS', weights: body }] });

    const { results } = await staff.call(calls.getExaminee, { params: examinee });
    expect(results[0].profile.assessment).toMatchObject({
      fit: Number(honest.fit.toFixed(1)),
      level: honest.level,
      stressScales: ['柔軟', '平静'],
    });
    expect(await textOf(await single({}))).toContain(printedFit);
  });

  test('use a chosen master for that one PDF', async () => {
    const { weightId, single } = await finished({ allowsPdfWeights: true });
    expect(await textOf(await single({ weightId }))).toContain(printedFit);

    const plain = await textOf(await single({}));
    expect(plain).not.toContain('適合度');
    expect(plain).toMatch(/柔軟・平静の優先度（ストレス共生）レベル[1-5]/);
  });

  test('in bulk keep the chosen master, though it is then deleted', async () => {
    const { staff, weightId, bulk } = await finished({ allowsPdfWeights: true });
    const jobs = holdJobs(app);
    const params = (await bulk()).json();
    await staff.call(calls.deleteWeights, { params: { id: weightId } });
    await jobs.release();

    const state = async () => (await staff.call(calls.getBatch, { params })).state;
    await expect.poll(state, { timeout: 60_000, interval: 200 }).toBe('done');
    expect(await textOf(await staff.send(calls.downloadBatch, { params }))).toContain(printedFit);
    expect((await bulk()).json().code).toBe('weights_not_found');
  });

  test("take a master from a customer only under its flag, and never another customer's", async () => {
    const { made, weightId, single, bulk } = await finished({
      allowsPdfWeights: false,
      allowsExcelWeights: true,
    });
    expect((await single({ weightId })).statusCode).toBe(403);
    expect((await bulk()).statusCode).toBe(403);
    expect((await single({ weightId }, made.staff)).statusCode).toBe(200);

    const foreign = await register(await makeCustomer(app, made.customer.partner));
    expect((await single({ weightId: foreign.id }, made.staff)).json().code).toBe('weights_not_found');
  });

  test('refuse a master where no part has its scales', async () => {
    const { bulk } = await finished({ allowsPdfWeights: true }, { parts: [{ code: 'MINI' }] });
    expect((await bulk()).json().code).toBe('weights_do_not_fit');
  });
});
