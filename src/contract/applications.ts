import { z } from 'zod';
import { applicationStates } from '../domain/tests/applications.ts';
import { defineCalls } from './call.ts';
import { created, longText, requiredText } from './fields.ts';
import { pageOf, pagingFields, sortFields } from './paging.ts';
import { newTest } from './test-settings.ts';

const application = z.object({
  id: z.string(),
  customerId: z.string(),
  customerName: z.string(),
  name: z.string(),
  seats: z.number(),
  startsAt: z.string(),
  endsAt: z.string(),
  codes: z.array(z.string()),
  note: z.string(),
  state: z.enum(applicationStates),
  /** The partner's reason for declining the application. */
  reply: z.string(),
  testId: z.string().nullable(),
  createdAt: z.string(),
});

export type Application = z.output<typeof application>;

export const applicationSorts = ['state', 'name', 'customerName', 'startsAt', 'seats', 'createdAt'] as const;
export type ApplicationSort = (typeof applicationSorts)[number];

const list = {
  method: 'GET',
  audit: null,
  query: z.object({ ...pagingFields, ...sortFields(applicationSorts) }),
  output: pageOf(application),
} as const;

export const applicationCalls = defineCalls({
  listCustomerApplications: {
    ...list,
    summary: "A customer's applications for tests: the pending ones, then the newest",
    path: '/customers/:id/applications',
    access: 'applications.use',
  },
  listPartnerApplications: {
    ...list,
    summary: "The applications of a partner's customers: the pending ones, then the newest",
    path: '/partners/:id/applications',
    access: 'applications.decide',
  },
  applyForTest: {
    summary: 'Ask the partner for a test. Nothing is reserved yet',
    method: 'POST',
    path: '/customers/:id/applications',
    access: 'applications.send',
    audit: 'application.sent',
    body: newTest.safeExtend({ note: longText('連絡事項', 1000).default('') }),
    output: created,
    status: 201,
  },
  withdrawApplication: {
    summary: 'Take back an application that is still pending',
    method: 'POST',
    path: '/applications/:id/withdrawal',
    access: 'applications.send',
    audit: 'application.withdrawn',
  },
  approveApplication: {
    summary: "Create the test that was applied for. It does not count against the customer's allowance",
    method: 'POST',
    path: '/applications/:id/approval',
    access: 'applications.decide',
    audit: 'application.approved',
    output: z.object({ id: z.string(), key: z.string() }),
    status: 201,
  },
  declineApplication: {
    summary: 'Decline an application, with a reason that the customer sees',
    method: 'POST',
    path: '/applications/:id/refusal',
    access: 'applications.decide',
    audit: 'application.declined',
    body: z.object({ reply: requiredText('却下の理由') }),
  },
});
