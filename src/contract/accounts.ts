import { z } from 'zod';
import { abilities, duties, roles } from '../domain/access/abilities.ts';
import { defineCalls } from './call.ts';
import { companyAccountCalls } from './company-accounts.ts';
import { loginId, typedCode, typedLoginId, typedPassword } from './credentials.ts';
import { recordId } from './fields.ts';
import { ownAccountCalls } from './own-account.ts';
import { signInStatusCalls } from './sign-in-status.ts';

const user = z.object({
  id: z.string(),
  loginId: z.string(),
  name: z.string(),
  role: z.enum(roles),
  duty: z.enum(duties),
  partnerId: z.string().nullable(),
  customerId: z.string().nullable(),
  /** Null for an admin. */
  companyName: z.string().nullable(),
  /** The staff screens are titled with this name, followed by 管理画面. */
  systemName: z.string(),
  abilities: z.array(z.enum(abilities)),
  /** A viewer that has no whole test, or has an interview within reach. Its home is 本日の面接. */
  isInterviewer: z.boolean(),
});

export type User = z.output<typeof user>;

export const accountCalls = defineCalls({
  ...companyAccountCalls,
  ...ownAccountCalls,
  ...signInStatusCalls,
  signIn: {
    summary: 'Sign in as staff',
    method: 'POST',
    path: '/sign-in',
    access: 'anyone',
    audit: 'account.signedIn',
    body: z.object({
      loginId: typedLoginId,
      password: typedPassword,
      /** For an account with a second factor: the authenticator's code, or a recovery code. */
      code: typedCode.optional(),
    }),
    // Our own pages get the HttpOnly cookie alone, so that no script ever sees a token.
    output: z.object({ token: z.string().optional(), user }),
  },
  signOut: {
    summary: 'End this sign-in',
    method: 'POST',
    path: '/sign-out',
    access: 'session.use',
    audit: 'account.signedOut',
  },
  getSession: {
    summary: 'Who is signed in, if anyone',
    method: 'GET',
    path: '/session',
    access: 'anyone',
    audit: null,
    output: z.object({ user: user.nullable() }),
  },
  getSignInRules: {
    summary: "The operator's settings that the staff screens follow",
    method: 'GET',
    path: '/sign-in-rules',
    access: 'anyone',
    audit: null,
    output: z.object({ allowsPassphrases: z.boolean(), guardsReloads: z.boolean(), sendsMail: z.boolean() }),
  },
  checkLoginId: {
    summary: 'Whether another account has a login ID',
    method: 'GET',
    path: '/login-id-check',
    access: 'accounts.manage',
    audit: null,
    query: z.object({ loginId, exceptAccountId: recordId().optional() }),
    output: z.object({ isTaken: z.boolean() }),
  },
});
