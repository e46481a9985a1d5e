import { can } from '../../../domain/access/abilities.ts';
import { newLoginId } from '../../test-support/factories.ts';
import type { Examples, Scene } from '../../test-support/tenants.ts';
import { makeInterview, makeInterviewer } from './interviews.test-support.ts';

/** Makes an interview for today: the caller's own, if the caller can be an interviewer of this tenant. */
async function interviewFor({ app, tenant, actor }: Scene, { isOwn = true } = {}) {
  const isOfTenant =
    actor.partnerId === tenant.partner.id && [null, tenant.customer.id].includes(actor.customerId);
  const mayInterview = isOwn && isOfTenant && can(actor, 'interviews.rate');
  const { id } = await makeInterview(app, tenant, mayInterview ? actor : await makeInterviewer(app, tenant));
  return { id };
}

async function rating(scene: Scene) {
  return { params: await interviewFor(scene), body: { overall: 4, note: '架空のメモ', version: 0 } };
}

export const examples: Examples = {
  addInterviewers: () => ({
    body: { people: [{ name: '架空 面接官', email: `${newLoginId()}@example.com` }] },
  }),
  assignInterviews: async ({ app, tenant }) => {
    const { accountId } = await makeInterviewer(app, tenant);
    return { body: { accountId, examineeIds: [tenant.examinee.id], date: '2027-03-10' } };
  },
  importInterviews: ({ tenant: { customer, test } }) => ({
    file: new File(
      [`面接官,受検者,面接日\n${customer.loginId},${test.seats[1].loginId},2027/03/10`],
      '面接.csv',
    ),
  }),
  moveInterviews: async (scene) => ({
    body: { interviewIds: [(await interviewFor(scene, { isOwn: false })).id], date: '2027-03-11' },
  }),
  removeInterviews: async (scene) => ({
    body: { interviewIds: [(await interviewFor(scene, { isOwn: false })).id] },
  }),
  setRatingScales: () => ({
    body: { scales: [{ name: '架空の項目', levels: ['一', '二', '三', '四', '五'] }] },
  }),
  getInterview: async (scene) => ({ params: await interviewFor(scene) }),
  saveRatingDraft: rating,
  submitRating: rating,
};
