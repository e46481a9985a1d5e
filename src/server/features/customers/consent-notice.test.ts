import { expect, test } from 'vitest';
import { calls } from '../../../contract/calls.ts';
import {
  makeCustomer,
  makeExaminee,
  makePartner,
  makeTest,
  profileBody,
} from '../../test-support/factories.ts';
import { startTestApp } from '../../test-support/test-app.ts';
import { pdfText } from '../privacy/privacy.test-support.ts';

const app = await startTestApp();
const partner = await makePartner(app, { name: 'アオバ販売' });

async function arrange(fields = {}) {
  const customer = await makeCustomer(app, partner, { name: 'ミホン商事', ...fields });
  const examinee = await makeExaminee(app, await makeTest(app, {}, customer));
  async function edit(changes) {
    const stored = await app.admin.call(calls.getCustomerDetails, { params: customer });
    await app.admin.call(calls.updateCustomer, { params: customer, body: { ...stored, ...changes } });
  }
  return { customer, examinee, edit, session: () => examinee.client.call(calls.getExamSession, {}) };
}

test.each([null, '当社の方針'])(
  'the notice names who can read the result, after own words %j',
  async (privacyNotice) => {
    const session = await (await arrange({ privacyNotice })).session();
    expect(session.privacyNotice).toMatch(/閲覧できます。\n.*：ミホン商事\n.*販売元：アオバ販売\n.*発行元/);
    expect(session.privacyNoticeForEnglish).toMatch(
      /can read.*\n.*: ミホン商事\n.*reseller.*: アオバ販売\n.*publisher/,
    );
  },
);

test('the publisher is named once it has entered its name', async () => {
  await app.sql
    .updateTable('invoiceIssuer')
    .set({ details: { name: '架空テスト研究所' } })
    .execute();
  const session = await (await arrange()).session();
  expect(session.privacyNotice).toContain('検査の発行元：架空テスト研究所');
  expect(session.privacyNoticeForEnglish).toContain('The publisher of the test: 架空テスト研究所');
});

test('a consent to words that were replaced while the page was open is refused', async () => {
  const { examinee, edit, session } = await arrange({ privacyNotice: '研究には使いません。' });
  const agree = ({ noticeVersion }) =>
    examinee.client.send(calls.saveExamProfile, { body: { ...profileBody, noticeVersion } });
  const read = await session();
  await edit({ privacyNotice: null });

  expect((await agree(read)).json().errors).toMatchObject([{ field: 'noticeVersion' }]);
  const reread = await session();
  expect([read.hasAgreed, reread.hasAgreed]).toEqual([true, false]);
  await agree(reread);
  expect((await session()).hasAgreed).toBe(true);
});

test("a person's data export gives the words that they agreed to, and the staff's names of the time", async () => {
  const before = { privacyNotice: '以前の方針', contactName: '前任 一子' };
  const { customer, examinee, edit } = await arrange(before);
  await (await app.signIn(customer.loginId)).call(calls.getExaminee, { params: examinee });
  await edit({ privacyNotice: '今の方針', contactName: '後任 二子' });

  const text = await pdfText(
    (await app.admin.send(calls.exportPersonalData, { params: examinee })).rawPayload,
  );
  for (const kept of ['以前の方針', 'アオバ販売', '前任一子']) expect(text).toContain(kept);
  expect(text).not.toMatch(/今の方針|後任/);
});
