import { z } from 'zod';
import { seatStatuses } from '../domain/examinees/status.ts';
import { periodStates } from '../domain/time/period.ts';
import { defineCalls } from './call.ts';
import { flag, optionalText, recordId, searchWord, version, wholeNumber } from './fields.ts';
import { pageOf, pagingFields, sortFields } from './paging.ts';
import { optionOutputs } from './test-options.ts';
import { newTest } from './test-settings.ts';

const test = z.object({
  id: z.string(),
  name: z.string(),
  startsAt: z.string(),
  endsAt: z.string(),
  state: z.enum(periodStates),
  isVisible: z.boolean(),
  isClosedOut: z.boolean(),
  parts: z.array(
    z.object({
      id: z.string(),
      code: z.string(),
      name: z.string(),
      weights: z
        .object({
          name: z.string().optional(),
          scaleIds: z.array(z.string()),
          weights: z.array(z.number()),
          mean: z.number().nullable(),
          sd: z.number().nullable(),
        })
        .nullable(),
      stressUsesThree: z.boolean(),
      timeLimitMinutes: z.number().nullable(),
    }),
  ),
  // These count people, where a partner's and a customer's counts are licences.
  seats: z.number(),
  inProgressCount: z.number(),
  finishedCount: z.number(),
  remainingCount: z.number(),
  /** Erased seats, by their status at erasure. Of the other counts, only `finishedCount` includes them. */
  erasedCounts: z.record(z.enum(seatStatuses), z.number()),
});

export type Test = z.output<typeof test>;

const testDetail = test.extend({
  customerId: z.string(),
  reports: z.array(z.string()),
  graceMinutes: z.number(),
  ...optionOutputs,
  version,
});

export type TestDetail = z.output<typeof testDetail>;

const deletedTest = z.object({
  id: z.string(),
  name: z.string(),
  deletedAt: z.string(),
  undoUntil: z.string(),
});

export type DeletedTest = z.output<typeof deletedTest>;

/** A customer's allowance is counted in licences: seats × parts. */
const allowance = z.object({ total: z.number(), used: z.number(), remaining: z.number() });

export type Allowance = z.output<typeof allowance>;

export const testSorts = ['createdAt', 'name', 'endsAt', 'seats', 'finishedCount', 'remainingCount'] as const;
export type TestSort = (typeof testSorts)[number];

export const testCalls = defineCalls({
  listTests: {
    summary: "A customer's tests, newest first unless sorted otherwise",
    method: 'GET',
    path: '/customers/:id/tests',
    access: 'tests.read',
    audit: null,
    query: z.object({ search: searchWord, ...sortFields(testSorts), ...pagingFields }),
    output: pageOf(test),
  },
  createTest: {
    summary: 'Create a test and its seats, reserving a licence for each seat and part',
    method: 'POST',
    path: '/customers/:id/tests',
    access: 'tests.create',
    audit: 'test.created',
    body: newTest.safeExtend({
      /** Another test of this customer, whose mail templates and mail settings the new one takes. */
      copyOf: recordId('copyOf には、複製元の検査のIDを指定してください。').optional(),
    }),
    output: z.object({ id: z.string(), key: z.string() }),
    status: 201,
  },
  getTest: {
    summary: 'One test',
    method: 'GET',
    path: '/tests/:id',
    access: 'tests.read',
    audit: null,
    output: testDetail,
  },
  setTestVisibility: {
    summary: 'Show or hide a test. A hidden one admits no examinee, and keeps all its data',
    method: 'PUT',
    path: '/tests/:id/visibility',
    access: 'tests.manage',
    audit: 'test.visibilityChanged',
    body: z.object({ isVisible: flag('検査の表示') }),
  },
  updateTest: {
    summary: "Replace a test's settings. Its parts stay the same; its seats and their licences may change",
    method: 'PUT',
    path: '/tests/:id',
    access: 'tests.manage',
    audit: 'test.updated',
    body: newTest.safeExtend({
      version,
      /** Lets a reduction remove blank seats whose IDs or links were handed out. */
      voidsHandedOut: flag('voidsHandedOut').optional(),
    }),
  },
  closeOutTest: {
    summary: "End a test now, and return its unstarted seats' licences",
    method: 'PUT',
    path: '/tests/:id/close-out',
    access: 'tests.manage',
    audit: 'test.closedOut',
  },
  reopenTest: {
    summary: 'Undo a close-out, reserving the licences again',
    method: 'DELETE',
    path: '/tests/:id/close-out',
    access: 'tests.manage',
    audit: 'test.reopened',
  },
  deleteTest: {
    summary: "Delete a test, and return its unstarted seats' licences. One that has sittings needs its name",
    method: 'POST',
    path: '/tests/:id/deletion',
    access: 'tests.delete',
    audit: 'test.deleted',
    body: z.object({ name: optionalText('検査名') }),
  },
  restoreTest: {
    summary: 'Undo a deletion within 30 days, reserving the licences again',
    method: 'DELETE',
    path: '/tests/:id/deletion',
    access: 'tests.delete',
    audit: 'test.restored',
  },
  listDeletedTests: {
    summary: "A customer's deleted tests that can still be restored",
    method: 'GET',
    path: '/customers/:id/deleted-tests',
    access: 'tests.delete',
    audit: null,
    query: z.object(pagingFields),
    output: pageOf(deletedTest),
  },
  getAllowance: {
    summary: 'How many licences a customer may reserve by itself',
    method: 'GET',
    path: '/customers/:id/allowance',
    access: 'tests.create',
    audit: null,
    output: allowance,
  },
  setAllowance: {
    summary: "Set a customer's allowance, counting what it has already used",
    method: 'PUT',
    path: '/customers/:id/allowance',
    access: 'customers.manage',
    audit: 'allowance.changed',
    body: z.object({
      total: wholeNumber('登録枠', { min: 0, max: 10_000_000 }),
      /** The value that the caller read. If the stored value differs, the call is an edit conflict. */
      expectedTotal: z.number().optional(),
    }),
  },
});
