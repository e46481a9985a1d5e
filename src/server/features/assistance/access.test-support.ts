import { calls } from '../../../contract/calls.ts';
import { answerPart, finishPart, makeExaminee, makeTest } from '../../test-support/factories.ts';
import type { Examples, Scene } from '../../test-support/tenants.ts';

const reason = '通信障害のため';

async function spareSitting({ app, tenant: { customer } }: Scene, sit: typeof finishPart) {
  const asAdmin = { ...customer, partner: { ...customer.partner, client: app.admin } };
  const examinee = await makeExaminee(app, await makeTest(app, { seats: 1 }, asAdmin));
  await sit(examinee);
  const { attempts } = await app.admin.call(calls.getAssistance, { params: examinee });
  return { params: { id: examinee.id }, body: { sittingId: attempts[0]?.id, reason } };
}

export const examples: Examples = {
  setExtraTime: () => ({ body: { minutes: 10, reason } }),
  setPersonalDeadline: () => ({ body: { deadline: null, reason } }),
  unlockExaminee: () => ({ body: { reason } }),
  resetSitting: (scene) => spareSitting(scene, answerPart),
  async grantRetake(scene) {
    await scene.app.admin.call(calls.setAllowance, { params: scene.tenant.customer, body: { total: 1000 } });
    return spareSitting(scene, finishPart);
  },
  async withdrawRetake(scene) {
    const request = await spareSitting(scene, finishPart);
    await scene.app.admin.call(calls.grantRetake, request);
    return request;
  },
};
