import { z } from 'zod';
import { defineCalls } from './call.ts';
import { newPassword, typedCode, typedLoginId, typedPassword } from './credentials.ts';

export const ownAccountCalls = defineCalls({
  getOwnAccount: {
    summary: "The caller's mail address and second factor",
    method: 'GET',
    path: '/account',
    access: 'session.use',
    audit: null,
    output: z.object({ email: z.string(), hasSecondFactor: z.boolean(), recoveryCodesLeft: z.number() }),
  },
  changePassword: {
    summary: "Change one's password, which ends one's other sign-ins",
    method: 'PUT',
    path: '/account/password',
    access: 'session.use',
    audit: 'account.passwordChanged',
    body: z.object({ currentPassword: typedPassword, newPassword }),
  },
  beginSecondFactor: {
    summary: 'Draw a TOTP key. It counts once a code has confirmed it',
    method: 'POST',
    path: '/account/second-factor',
    access: 'session.use',
    audit: 'account.secondFactorBegun',
    isRepeatable: true,
    body: z.object({ currentPassword: typedPassword }),
    output: z.object({ secret: z.string(), uri: z.string() }),
  },
  confirmSecondFactor: {
    summary: 'Turn the second factor on. The recovery codes are given only here',
    method: 'POST',
    path: '/account/second-factor/confirm',
    access: 'session.use',
    audit: 'account.secondFactorEnabled',
    hasPrivateReply: true,
    body: z.object({ code: typedCode }),
    output: z.object({ recoveryCodes: z.array(z.string()) }),
  },
  disableSecondFactor: {
    summary: "Turn one's second factor off",
    method: 'POST',
    path: '/account/second-factor/disable',
    access: 'session.use',
    audit: 'account.secondFactorDisabled',
    body: z.object({ currentPassword: typedPassword }),
  },
  requestPasswordReset: {
    summary: 'Mail a reset link. The reply is the same whether or not the ID exists',
    method: 'POST',
    path: '/forgot-password',
    access: 'anyone',
    audit: 'account.resetRequested',
    body: z.object({ loginId: typedLoginId }),
  },
  resetPassword: {
    summary: "Set a new password with a reset link's token",
    method: 'POST',
    path: '/reset-password',
    access: 'anyone',
    audit: 'account.passwordReset',
    body: z.object({ token: z.string('token は必須です。'), newPassword }),
  },
});
