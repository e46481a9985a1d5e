import { calls } from '../../src/contract/calls.ts';
import { makeTest } from '../support/api.ts';

export const phone = { viewport: { width: 360, height: 740 } };

export function inventedPerson(url: string, loginId: string) {
  const names = { familyName: '架空', givenName: '太郎', familyKana: 'かくう', givenKana: 'たろう' };
  return { url, loginId, birthDate: '2004/04/02', ...names };
}

/** A new test and an invented person for its first seat. `stored` reads that seat as staff see it. */
export async function arrangeExam(fields = {}, partnerFields = {}) {
  const { key, url, examinees, api, customer } = await makeTest(fields, partnerFields);
  const [seat] = examinees;
  const examinee = inventedPerson(url, seat.loginId);
  const finishedCount = async () =>
    (await api(calls.listCustomers, { params: customer.partner })).items[0].finishedCount;
  return { key, customer, examinee, finishedCount, stored: () => api(calls.getExaminee, { params: seat }) };
}
