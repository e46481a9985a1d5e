import { z } from 'zod';
import { duties } from '../domain/access/abilities.ts';
import { defineCalls } from './call.ts';
import { loginId, newPassword } from './credentials.ts';
import { created, email, flag, requiredText, searchWord, toggle, version } from './fields.ts';
import { pageOf, pagingFields, sortFields } from './paging.ts';

const account = z.object({
  id: z.string(),
  loginId: z.string(),
  name: z.string(),
  email: z.string(),
  duty: z.enum(duties),
  /** The first owner is created with its company, and can be neither removed nor demoted. */
  isFirstOwner: z.boolean(),
  hasSecondFactor: z.boolean(),
  /** How many tests a viewer may read. */
  assignedCount: z.number(),
  version: z.number(),
});

export type ListedAccount = z.output<typeof account>;

export const accountSorts = ['position', 'name', 'loginId', 'email', 'duty', 'hasSecondFactor'] as const;
export type AccountSort = (typeof accountSorts)[number];

const person = { loginId, name: requiredText('氏名'), email };
const duty = z.enum(duties, '権限は owner、viewer、setup から選んでください。');

const listing = {
  method: 'GET',
  audit: 'accounts.listed',
  query: z.object({ ...pagingFields, ...sortFields(accountSorts) }),
  output: pageOf(account),
} as const;

const adding = {
  method: 'POST',
  audit: 'account.created',
  body: z.object({ ...person, password: newPassword, duty }),
  output: created,
  status: 201,
} as const;

export const companyAccountCalls = defineCalls({
  listAdmins: { ...listing, summary: 'The admins', path: '/admins', access: 'admins.manage' },
  addAdmin: {
    ...adding,
    summary: 'Add an admin',
    path: '/admins',
    access: 'admins.manage',
    body: adding.body.omit({ duty: true }),
  },
  listPartnerAccounts: {
    ...listing,
    summary: "A partner's own accounts",
    path: '/partners/:id/accounts',
    access: 'partnerAccounts.manage',
  },
  addPartnerAccount: {
    ...adding,
    summary: 'Add an account to a partner',
    path: '/partners/:id/accounts',
    access: 'partnerAccounts.manage',
  },
  listCustomerAccounts: {
    ...listing,
    summary: "A customer's accounts",
    path: '/customers/:id/accounts',
    access: 'accounts.manage',
  },
  addCustomerAccount: {
    ...adding,
    summary: 'Add an account to a customer',
    path: '/customers/:id/accounts',
    access: 'accounts.manage',
  },
  updateAccount: {
    summary: 'Edit an account. Without a password, that stays as it is',
    method: 'PUT',
    path: '/accounts/:id',
    access: 'accounts.manage',
    audit: 'account.updated',
    body: z.object({
      ...person,
      password: newPassword.optional(),
      duty,
      version,
      /** With true, the API keys that the account made are revoked too. */
      revokesApiKeys: flag('revokesApiKeys').default(false),
    }),
  },
  removeAccount: {
    summary: 'Remove an account. Its name stays in the ledger and the log',
    method: 'DELETE',
    path: '/accounts/:id',
    access: 'accounts.manage',
    audit: 'account.removed',
    query: z.object({
      /** With true, the API keys that the account made are revoked too. */
      revokesApiKeys: toggle('revokesApiKeys'),
    }),
  },
  clearSecondFactor: {
    summary: 'Clear the second factor of a colleague who has lost it',
    method: 'DELETE',
    path: '/accounts/:id/second-factor',
    access: 'accounts.manage',
    audit: 'account.secondFactorCleared',
  },
  listViewerTests: {
    summary: "The tests of a viewer's company, and which of them it may read",
    method: 'GET',
    path: '/accounts/:id/tests',
    access: 'accounts.manage',
    audit: null,
    query: z.object({ ...pagingFields, search: searchWord }),
    output: pageOf(
      z.object({
        id: z.string(),
        name: z.string(),
        customerName: z.string(),
        startsAt: z.string(),
        endsAt: z.string(),
        isAssigned: z.boolean(),
      }),
    ).extend({ viewerName: z.string() }),
  },
  assignTest: {
    summary: 'Let a viewer read a test',
    method: 'PUT',
    path: '/accounts/:id/tests/:testId',
    access: 'accounts.manage',
    audit: 'account.testAssigned',
  },
  unassignTest: {
    summary: 'Take a test away from a viewer',
    method: 'DELETE',
    path: '/accounts/:id/tests/:testId',
    access: 'accounts.manage',
    audit: 'account.testUnassigned',
  },
});
