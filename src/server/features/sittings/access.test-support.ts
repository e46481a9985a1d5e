import { answerPart, birthDate, finishPart, profileBody } from '../../test-support/factories.ts';
import type { Examples, Scene } from '../../test-support/tenants.ts';

async function answeredPart({ tenant, examinee }: Scene) {
  await answerPart(examinee);
  return { params: tenant.examinee.part };
}

export const examples: Examples = {
  getExamTest: ({ tenant }) => ({ params: { key: tenant.test.key } }),
  examSignIn: ({ tenant: { test } }) => ({
    body: { key: test.key, loginId: test.seats[1].loginId, birthDate },
  }),
  saveExamProfile: () => ({ body: profileBody }),
  getExamGuide: ({ tenant }) => ({ params: tenant.examinee.part }),
  startPart: ({ tenant }) => ({ params: tenant.examinee.part }),
  async saveAnswers({ tenant, examinee }) {
    await answerPart(examinee);
    return { params: tenant.examinee.part, body: { seq: 100, answers: { 1: 2 } } };
  },
  getTimeLeft: answeredPart,
  timeOutPart: answeredPart,
  finishPart: answeredPart,
  async getResultCard({ tenant, examinee }) {
    await finishPart(examinee);
    return { params: tenant.examinee.part };
  },
};
