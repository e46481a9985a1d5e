import { sql } from 'kysely';
import { expect, test } from 'vitest';
import sums from '../../../../e2e/fixtures/packs/sums/pack.json';
import bms from '../../../../instruments/bms/pack.json';
import { calls } from '../../../contract/calls.ts';
import { examplePack } from '../../../documents/packs/examples.ts';
import { readPages } from '../../../documents/pdf/read-pdf.test-support.ts';
import { unresolved } from '../../../domain/instruments/pack-defaults.ts';
import { inProcessClient } from '../../in-process-client.ts';
import { previewExamples } from '../../migrations/0049-preview-examples.ts';
import {
  finishPart,
  makeCustomer,
  makeExaminee,
  makePartner,
  makeTest,
  profileBody,
} from '../../test-support/factories.ts';
import { startTestApp } from '../../test-support/test-app.ts';

const app = await startTestApp();

const [keyed, pointed] = ['keyed', 'paired'].map(examplePack).map(unresolved);
const mirrored = pointed.items.map((item) => ({
  ...item,
  points: { care: item.points.speed, speed: item.points.care },
}));
for (const pack of [
  { ...keyed, code: 'OWN' },
  { ...pointed, code: 'KEY-A' },
  { ...pointed, code: 'KEY-B', items: mirrored },
]) {
  const { id } = await app.admin.call(calls.uploadPack, { file: new File([JSON.stringify(pack)], 'a.json') });
  await app.admin.call(calls.publishDraft, { params: { id } });
}
const licences = { BMS: 20, SUMS: 20, OWN: 20, 'KEY-A': 20, 'KEY-B': 20 };
const customer = await makeCustomer(app, await makePartner(app, { licences }));
const testOf = (code) => makeTest(app, { parts: [{ code }], offersFeedback: true }, customer);

async function preview(made, by = made.staff) {
  const { token } = await by.call(calls.startPreview, { params: made });
  const client = inProcessClient(app.server, token);
  const { parts } = await client.call(calls.saveExamProfile, { body: profileBody });
  return { client, part: parts[0] };
}

const questionsIn = async ({ client, part }) =>
  (await client.call(calls.startPart, { params: part })).questions;
const liveTexts = ({ items }) => items.flatMap((item) => item.variants ?? item).map(({ text }) => text);

async function feedbackOn(previewing) {
  await finishPart(previewing, { values: [1, 1, 1, 1, 1] });
  const { rawPayload } = await previewing.client.send(calls.downloadOwnFeedback, {});
  return (await readPages(new Uint8Array(rawPayload))).map(({ text }) => text).join('');
}

test.each([bms, sums])('a preview of $code shows five fixed examples and no live question', async (pack) => {
  const made = await testOf(pack.code);
  const byCustomer = await preview(made, await app.signIn(customer.loginId));
  const shown = await questionsIn(byCustomer);
  expect(shown).toHaveLength(5);
  expect(shown.filter(({ text }) => liveTexts(pack).includes(text))).toEqual([]);
  expect(await questionsIn(await preview(made))).toEqual(shown);

  const guide = await byCustomer.client.call(calls.getExamGuide, { params: byCustomer.part });
  expect(guide.questionCount).toBe(5);
  expect(guide.rules[0]).toContain(`本番の${pack.items.length}問の代わりに`);
  expect(await feedbackOn(byCustomer)).not.toMatch(/NaN|undefined/);
});

test("a preview shows a pack's own examples, without their answers", async () => {
  const [{ text, choices }] = keyed.examples;
  expect(await questionsIn(await preview(await testOf('OWN')))).toEqual([
    { number: 1, format: 'choice', text, choices, mayBeBlank: true },
  ]);
});

test("an admin's preview and a real sitting have the live questions", async () => {
  const made = await testOf('BMS');
  for (const sitter of [await preview(made, app.admin), await makeExaminee(app, made)]) {
    const shown = await questionsIn(sitter);
    expect(shown.filter(({ text }) => liveTexts(bms).includes(text))).toHaveLength(20);
  }
});

test("a preview's scores say nothing of a key of points, except to an admin", async () => {
  const tests = [await testOf('KEY-A'), await testOf('KEY-B')];
  const distinctResults = async (by) => {
    const texts = new Set();
    for (const made of tests) texts.add((await feedbackOn(await preview(made, by))).replace(/KEY-./g, ''));
    return texts.size;
  };
  expect(await distinctResults(customer.partner.client)).toBe(1);
  expect(await distinctResults(app.admin)).toBe(2);
});

test('resetting a keyed part asks the same variants again', async () => {
  const made = await testOf('BMS');
  const examinee = await makeExaminee(app, made);
  const { sittingId, questions } = await examinee.client.call(calls.startPart, { params: examinee.part });
  await made.staff.call(calls.resetSitting, { params: examinee, body: { sittingId, reason: '端末の故障' } });
  expect(await questionsIn(examinee)).toEqual(questions);
});

test('the upgrade ends the previews that hold live questions, and no real sign-in', async () => {
  const made = await testOf('BMS');
  const sitters = [await preview(made, app.admin), await makeExaminee(app, made)];
  await sql.raw(`alter table parts drop column hides_key; ${previewExamples}`).execute(app.sql);
  const replies = await Promise.all(sitters.map(({ client }) => client.send(calls.getExamSession, {})));
  expect(replies.map(({ statusCode }) => statusCode)).toEqual([401, 200]);
});
