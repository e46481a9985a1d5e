import { hashToken, newToken } from '../../platform/tokens.ts';
import { accountBody, clientOf, codeFor, makeActor } from '../../test-support/accounts.ts';
import type { Examples, Scene } from '../../test-support/tenants.ts';
import { password } from '../../test-support/test-app.ts';
import { hashPassword } from './passwords.ts';

const hash = await hashPassword(password);
const secret = 'JBSWY3DPEHPK3PXPJBSWY3DPEHPK3PXP';

async function givePassword({ app }: Scene, accountId: string) {
  await app.sql.deleteFrom('passwords').where('accountId', '=', accountId).execute();
  await app.sql.insertInto('passwords').values({ accountId, hash }).execute();
}

/** The caller gets a password, and has no second factor. */
async function withPassword(scene: Scene, body = {}) {
  await givePassword(scene, scene.actor.accountId);
  await scene.app.sql.deleteFrom('secondFactors').where('accountId', '=', scene.actor.accountId).execute();
  return { body: { currentPassword: password, ...body } };
}

function makeViewer({ app, tenant }: Scene) {
  return makeActor(app, {
    role: 'customer',
    duty: 'viewer',
    partnerId: tenant.partner.id,
    customerId: tenant.customer.id,
  });
}

async function onViewer(scene: Scene) {
  return { params: { id: (await makeViewer(scene)).accountId, testId: scene.tenant.test.id } };
}

const newAccount = () => ({ body: accountBody() });

export const examples: Examples = {
  signIn: () => ({ body: { loginId: 'admin', password } }),
  checkLoginId: () => ({ query: { loginId: 'admin' } }),

  addAdmin: newAccount,
  addPartnerAccount: newAccount,
  addCustomerAccount: newAccount,
  updateAccount: async (scene) => ({ ...(await onViewer(scene)), body: accountBody({ version: 1 }) }),
  removeAccount: onViewer,
  listKeysMadeBy: onViewer,
  clearSecondFactor: onViewer,
  listViewerTests: onViewer,
  assignTest: onViewer,
  unassignTest: onViewer,

  getOwnAccount: async (scene) => givePassword(scene, scene.actor.accountId).then(() => ({})),
  changePassword: (scene) => withPassword(scene, { newPassword: password }),
  beginSecondFactor: withPassword,
  disableSecondFactor: withPassword,
  async confirmSecondFactor(scene) {
    await withPassword(scene);
    const { accountId } = scene.actor;
    await scene.app.sql.insertInto('secondFactors').values({ accountId, secret }).execute();
    return { body: { code: codeFor(scene.app, secret) } };
  },

  requestPasswordReset: () => ({ body: { loginId: 'nobody' } }),
  async resetPassword(scene) {
    const { accountId } = await makeViewer(scene);
    await givePassword(scene, accountId);
    const token = newToken();
    const link = { accountId, tokenHash: hashToken(token), expiresAt: new Date('2100-01-01') };
    await scene.app.sql.insertInto('passwordResets').values(link).execute();
    return { body: { token, newPassword: password } };
  },

  async endStaffSignIn(scene) {
    const viewer = await makeViewer(scene);
    await clientOf(scene.app, viewer);
    const sessions = scene.app.sql.selectFrom('staffSessions').select('id');
    return { params: await sessions.where('accountId', '=', viewer.accountId).executeTakeFirst() };
  },
};
