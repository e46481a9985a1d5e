import { z } from 'zod';
import { roles } from '../domain/access/abilities.ts';
import { seatStatuses } from '../domain/examinees/status.ts';
import { defineCalls } from './call.ts';
import { searchWord } from './fields.ts';
import { pageOf, pagingFields, sortFields } from './paging.ts';

const staffSignIn = z.object({
  id: z.string(),
  loginId: z.string(),
  name: z.string(),
  role: z.enum(roles),
  companyName: z.string().nullable(),
  since: z.string(),
  lastSeenAt: z.string(),
  address: z.string().nullable(),
  /** True for the caller's own sign-in. */
  isCurrent: z.boolean(),
});

export type StaffSignIn = z.output<typeof staffSignIn>;

export const staffSignInSorts = [
  'lastSeenAt',
  'createdAt',
  'name',
  'loginId',
  'role',
  'companyName',
] as const;
export type StaffSignInSort = (typeof staffSignInSorts)[number];

export const examineeSignInSorts = [
  'createdAt',
  'loginId',
  'name',
  'testName',
  'customerName',
  'status',
] as const;
export type ExamineeSignInSort = (typeof examineeSignInSorts)[number];

export const signInStatusCalls = defineCalls({
  listStaffSignIns: {
    summary: 'The live sign-ins of staff, last used first',
    method: 'GET',
    path: '/staff-sign-ins',
    access: 'signIns.manage',
    audit: 'staffSignIns.listed',
    query: z.object({
      ...pagingFields,
      ...sortFields(staffSignInSorts),
      search: searchWord,
      role: z.enum(roles).optional(),
    }),
    output: pageOf(staffSignIn),
  },
  endStaffSignIn: {
    summary: 'Force a sign-out',
    method: 'DELETE',
    path: '/staff-sign-ins/:id',
    access: 'signIns.manage',
    audit: 'account.forcedOut',
  },
  listExamineeSignIns: {
    summary: 'The examinees who are signed in, newest first',
    method: 'GET',
    path: '/examinee-sign-ins',
    access: 'signIns.manage',
    audit: 'examineeSignIns.listed',
    query: z.object({
      ...pagingFields,
      ...sortFields(examineeSignInSorts),
      search: searchWord,
      status: z.enum(seatStatuses).optional(),
    }),
    output: pageOf(
      z.object({
        id: z.string(),
        loginId: z.string(),
        name: z.string().nullable(),
        status: z.enum(seatStatuses),
        testId: z.string(),
        testName: z.string(),
        customerId: z.string(),
        customerName: z.string(),
        since: z.string(),
      }),
    ),
  },
});
