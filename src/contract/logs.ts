import { z } from 'zod';
import { eventKinds } from '../domain/logs/audit-events.ts';
import { defineCalls } from './call.ts';
import { datePartFields, dateRangeFields } from './date-filters.ts';
import { oneOf, recordId, searchWord } from './fields.ts';
import { pageOf, pagingFields, sortFields, timeOrderFields } from './paging.ts';

const text = z.string().nullable();

const auditEvent = z.object({
  id: z.string(),
  at: z.string(),
  event: z.string(),
  address: text,
  /** Who acted: a member of staff, an examinee, someone who typed a login ID, or else the system. */
  accountId: text,
  /** Names are as they were at the event. They are null for an account or a customer that release 0.1.0 deleted. */
  accountName: text,
  accountLoginId: text,
  accountCompanyName: text,
  byExamineeLoginId: text,
  typedLoginId: text,
  partnerName: text,
  customerId: text,
  customerName: text,
  testName: text,
  targetAccountLoginId: text,
  coversWholeTest: z.boolean(),
  examineeCount: z.number(),
  /** The examinee's ID, if the event is about exactly one examinee. */
  examineeLoginId: text,
  fields: z.array(z.string()),
  reason: text,
});

export type AuditEvent = z.output<typeof auditEvent>;

const company = z.object({
  id: z.string(),
  kind: z.enum(['partner', 'customer']),
  name: z.string(),
  /** A partner's own id, or the id of a customer's partner. */
  partnerId: z.string(),
  partnerName: z.string(),
  contactName: z.string(),
  contactEmail: z.string(),
  isVisible: z.boolean(),
});

export type ListedCompany = z.output<typeof company>;

export const companySorts = ['partnerName', 'name', 'kind', 'contactName'] as const;
export type CompanySort = (typeof companySorts)[number];

export const logCalls = defineCalls({
  listTestLog: {
    summary: 'Licences that tests reserved and returned, newest first',
    method: 'GET',
    path: '/logs/tests',
    access: 'logs.read',
    audit: null,
    query: z.object({ ...pagingFields, ...timeOrderFields, company: searchWord, ...datePartFields }),
    output: pageOf(
      z.object({
        id: z.string(),
        at: z.string(),
        partnerName: z.string(),
        customerName: z.string(),
        testName: z.string(),
        code: z.string(),
        /** Negative when seats were removed. */
        quantity: z.number(),
      }),
    ),
  },
  listPdfLog: {
    summary: 'Reports that were downloaded, newest first',
    method: 'GET',
    path: '/logs/reports',
    access: 'logs.read',
    audit: 'pdfLog.viewed',
    query: z.object({
      ...pagingFields,
      ...timeOrderFields,
      company: searchWord,
      test: searchWord,
      ...dateRangeFields,
    }),
    output: pageOf(
      z.object({
        id: z.string(),
        at: z.string(),
        partnerName: text,
        customerName: text,
        testName: text,
        examineeLoginId: text,
        examineeCount: z.number(),
        reportKeys: z.array(z.string()),
        reportNames: z.array(z.string()),
        address: text,
      }),
    ),
  },
  listAuditEvents: {
    summary: 'The security log, newest first',
    method: 'GET',
    path: '/logs/security',
    access: 'logs.read',
    audit: 'securityLog.viewed',
    query: z.object({
      ...pagingFields,
      ...timeOrderFields,
      ...dateRangeFields,
      kind: z.string().pipe(oneOf('kind ', eventKinds)).optional(),
      account: searchWord,
      company: searchWord,
      examineeLoginId: searchWord,
      /** `examineeId` takes precedence over `examineeLoginId`, which is unique only within a test. */
      examineeId: recordId('examineeId には受検者の id を指定してください。').optional(),
      /** The first page's `upTo` fixes the later pages. Reading the log adds an event, which would shift them by one. */
      upTo: z.coerce
        .number<number | string>('upTo には、1ページ目の upTo を指定してください。')
        .int()
        .optional(),
    }),
    output: pageOf(auditEvent).extend({
      upTo: z.number(),
      /** The examinee whom `examineeId` names. */
      examinee: z.object({ loginId: z.string(), name: text }).nullable(),
    }),
  },
  listCompanies: {
    summary: 'All partners, each followed by its customers',
    method: 'GET',
    path: '/companies',
    access: 'partners.manage',
    audit: 'companies.listed',
    query: z.object({
      ...pagingFields,
      ...sortFields(companySorts),
      search: searchWord,
      kind: z.string().pipe(oneOf('kind ', company.shape.kind.options)).optional(),
    }),
    output: pageOf(company),
  },
});
