import { makeTest } from '../../test-support/factories.ts';
import type { Examples } from '../../test-support/tenants.ts';
import { findSeat } from './queries.ts';

export const examples: Examples = {
  // This call gets a test of its own, since the tenant's seats are for the examinees' calls.
  addExaminee: async ({ app, tenant }) => ({
    params: await makeTest(app, { seats: 1 }, tenant.customer),
    body: { name: '架空 太郎' },
  }),
  async updateExaminee({ app, tenant }) {
    const seat = await findSeat(app.sql, tenant.examinee.id);
    return { body: { ...seat, name: '', kana: '', memo1: '', memo2: '' } };
  },
  reviewExaminees: ({ tenant }) => ({ body: { examineeIds: [tenant.examinee.id] } }),
  changeExaminees: ({ tenant }) => ({ body: { examineeIds: [tenant.examinee.id], verdict: 1 } }),
};
