import { z } from 'zod';
import { defineCalls } from './call.ts';
import {
  addressFields,
  changedCredentials,
  companyDetails,
  companyName,
  contactFields,
  newCredentials,
  postcode,
} from './companies.ts';
import { created, flag, optionalText, requiredLongText, searchWord, version } from './fields.ts';
import { usageCounts } from './licences.ts';
import { pageOf, pagingFields, sortFields } from './paging.ts';

const flags = {
  allowsTrend: flag('受検者傾向確認'),
  allowsRosterUpload: flag('CSVアップロード'),
  allowsPdf: flag('PDF出力'),
  allowsPdfWeights: flag('PDF重みマスタ'),
  allowsExcelWeights: flag('エクセル重みマスタ'),
  allowsFileUpload: flag('ファイルアップロード'),
  usesHttps: flag('SSL'),
  isVisible: flag('顧客の表示'),
};

const flagsOnByDefault = Object.fromEntries(
  Object.entries(flags).map(([name, field]) => [name, field.default(true)]),
) as Record<keyof typeof flags, z.ZodDefault<z.ZodBoolean>>;

const customerFields = {
  name: companyName,
  ...addressFields,
  ...contactFields,
  contactDepartment: optionalText('部署名'),
  contactPhone2: optionalText('担当者電話番号2'),
  /** The customer's own privacy notice, or null for the default one. */
  privacyNotice: requiredLongText('個人情報の取り扱いの文面', 10_000).nullable().default(null),
};

const customerDetails = companyDetails.extend({
  partnerId: z.string(),
  contactDepartment: z.string(),
  contactPhone2: z.string(),
  privacyNotice: z.string().nullable(),
  ...flags,
});

export type CustomerDetails = z.output<typeof customerDetails>;

const place = z.object({ prefecture: z.string(), address: z.string() });

export type Place = z.output<typeof place>;

export const customerSorts = [
  'createdAt',
  'name',
  'reservedCount',
  'finishedCount',
  'remainingCount',
] as const;
export type CustomerSort = (typeof customerSorts)[number];

export const customerCalls = defineCalls({
  listCustomers: {
    summary: "A partner's customers with their licence counts",
    method: 'GET',
    path: '/partners/:id/customers',
    access: 'customers.list',
    audit: null,
    query: z.object({ search: searchWord, ...sortFields(customerSorts), ...pagingFields }),
    output: pageOf(
      z.object({
        id: z.string(),
        name: z.string(),
        isVisible: z.boolean(),
        testCount: z.number(),
        ...usageCounts,
      }),
    ),
  },
  createCustomer: {
    summary: 'Register a customer and its first account',
    method: 'POST',
    path: '/partners/:id/customers',
    access: 'customers.manage',
    audit: 'customer.created',
    body: z.object({ ...customerFields, ...newCredentials, ...flagsOnByDefault }),
    output: created,
    status: 201,
  },
  getCustomer: {
    summary: 'One customer',
    method: 'GET',
    path: '/customers/:id',
    access: 'tests.read',
    audit: null,
    output: z.object({
      id: z.string(),
      name: z.string(),
      partnerId: z.string(),
      partnerName: z.string(),
      isVisible: z.boolean(),
    }),
  },
  getCustomerDetails: {
    summary: 'Everything that is registered about a customer',
    method: 'GET',
    path: '/customers/:id/details',
    access: 'customers.manage',
    audit: 'customer.viewed',
    output: customerDetails,
  },
  updateCustomer: {
    summary: "Replace a customer's registration. It can be hidden once all its tests are",
    method: 'PUT',
    path: '/customers/:id',
    access: 'customers.manage',
    audit: 'customer.updated',
    // Here a flag has no default: leaving one out must not switch it back on.
    body: z.object({ version, ...customerFields, ...changedCredentials, ...flags }),
  },
  deleteCustomer: {
    summary: 'Delete a customer that has no tests, with its accounts and files',
    method: 'DELETE',
    path: '/customers/:id',
    access: 'customers.manage',
    audit: 'customer.deleted',
  },
  lookUpPostcode: {
    summary: 'The places that a postcode stands for: none, one or several',
    method: 'GET',
    path: '/places',
    access: 'session.use',
    audit: null,
    query: z.object({ postcode }),
    output: z.object({ items: z.array(place) }),
  },
});
