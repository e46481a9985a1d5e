import { accountCalls } from '../../../contract/accounts.ts';
import { apiKeyCalls } from '../../../contract/api-keys.ts';
import { type Route, route } from '../../platform/http/route.ts';
import {
  clearSecondFactor,
  createAccount,
  listAccounts,
  listKeysMadeBy,
  listViewerTests,
  removeAccount,
  setTestAssigned,
  updateAccount,
} from './company-accounts.ts';
import { checkLoginId } from './operations.ts';
import {
  beginSecondFactor,
  changePassword,
  confirmSecondFactor,
  disableSecondFactor,
  getOwnAccount,
} from './own-account.ts';
import { requestPasswordReset, resetPassword } from './password-reset.ts';
import { currentUser, signIn, signOut } from './sign-in.ts';
import { endStaffSignIn, listExamineeSignIns, listStaffSignIns } from './status.ts';

export const accountRoutes: Route[] = [
  route(accountCalls.signIn, async (context, { body, credentials }) => {
    const { token, user } = await signIn(context, { ...body, browserHash: credentials.browserHash });
    const granted = credentials.grant('staff', token, { owner: user.id });
    credentials.markBrowser();
    return { token: granted, user };
  }),

  route(accountCalls.signOut, async (context, { credentials }) => {
    await signOut(context);
    credentials.clear('staff');
  }),

  route(accountCalls.getSession, async (context, { credentials }) => ({
    user: await currentUser(context, credentials.token('staff')),
  })),

  route(accountCalls.getSignInRules, async ({ settings }) => ({
    allowsPassphrases: settings.allowsPassphrases,
    guardsReloads: settings.guardsReloads,
    sendsMail: settings.smtpUrl !== undefined,
  })),

  route(accountCalls.checkLoginId, (context, { query }) => checkLoginId(context, query)),

  route(accountCalls.listAdmins, (context, { query }) => listAccounts(context, { role: 'admin' }, query)),
  route(accountCalls.addAdmin, (context, { body }) =>
    createAccount(context, { role: 'admin' }, { ...body, duty: 'owner' }),
  ),
  route(accountCalls.listPartnerAccounts, (context, { params, query }) =>
    listAccounts(context, { role: 'partner', id: params.id }, query),
  ),
  route(accountCalls.addPartnerAccount, (context, { params, body }) =>
    createAccount(context, { role: 'partner', id: params.id }, body),
  ),
  route(accountCalls.listCustomerAccounts, (context, { params, query }) =>
    listAccounts(context, { role: 'customer', id: params.id }, query),
  ),
  route(accountCalls.addCustomerAccount, (context, { params, body }) =>
    createAccount(context, { role: 'customer', id: params.id }, body),
  ),
  route(accountCalls.updateAccount, (context, { params, body }) => updateAccount(context, params.id, body)),
  route(accountCalls.removeAccount, (context, { params, query }) => removeAccount(context, params.id, query)),
  route(accountCalls.clearSecondFactor, (context, { params }) => clearSecondFactor(context, params.id)),

  route(accountCalls.listViewerTests, (context, { params, query }) =>
    listViewerTests(context, params.id, query),
  ),
  route(accountCalls.assignTest, (context, { params }) => setTestAssigned(context, params, true)),
  route(accountCalls.unassignTest, (context, { params }) => setTestAssigned(context, params, false)),

  route(accountCalls.getOwnAccount, getOwnAccount),
  route(accountCalls.changePassword, (context, { body }) => changePassword(context, body)),
  route(accountCalls.beginSecondFactor, (context, { body }) =>
    beginSecondFactor(context, body.currentPassword),
  ),
  route(accountCalls.confirmSecondFactor, (context, { body }) => confirmSecondFactor(context, body.code)),
  route(accountCalls.disableSecondFactor, (context, { body }) =>
    disableSecondFactor(context, body.currentPassword),
  ),
  route(accountCalls.requestPasswordReset, (context, { body }) =>
    requestPasswordReset(context, body.loginId),
  ),
  route(accountCalls.resetPassword, async (context, { body, credentials }) => {
    await resetPassword(context, body, credentials.browserHash);
    credentials.markBrowser();
  }),

  route(accountCalls.listStaffSignIns, (context, { query }) => listStaffSignIns(context, query)),
  route(accountCalls.endStaffSignIn, (context, { params }) => endStaffSignIn(context, params.id)),
  route(accountCalls.listExamineeSignIns, (context, { query }) => listExamineeSignIns(context, query)),
  route(apiKeyCalls.listKeysMadeBy, (context, { params }) => listKeysMadeBy(context, params.id)),
];
