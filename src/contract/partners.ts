import { z } from 'zod';
import { elementCount } from '../domain/instruments/elements.ts';
import { defineCalls } from './call.ts';
import {
  addressFields,
  changedCredentials,
  companyDetails,
  companyName,
  contactFields,
  newCredentials,
} from './companies.ts';
import { created, flag, optionalText, searchWord, version, wholeNumber } from './fields.ts';
import { instrumentCode, maxLicences, stockCounts } from './licences.ts';
import { pageOf, pagingFields, sortFields } from './paging.ts';

/** An element's name is short, because it has to fit beside a chart's axis. */
export const maxElementNameLength = 20;

export const licenceCount = wholeNumber('ライセンス数', { min: 0, max: maxLicences });

const partnerFields = {
  name: companyName,
  ...addressFields,
  ...contactFields,
  systemName: optionalText('システム名', 50),
  allowsTestRequests: flag('検査申込ボタン').default(false),
  /** The element names are in the order of `listElements`. A blank or missing name stands for the default. */
  elementNames: z
    .array(optionalText('要素名', maxElementNameLength), '要素名は配列で指定してください。')
    .max(elementCount, `要素名は${elementCount}個まで指定できます。`)
    .default([]),
};

const partnerDetails = companyDetails.extend({
  systemName: z.string(),
  allowsTestRequests: z.boolean(),
  elementNames: z.array(z.string()),
  licences: z.array(z.object({ code: z.string(), purchased: z.number(), reserved: z.number() })),
});

export type PartnerDetails = z.output<typeof partnerDetails>;

export const partnerSorts = [
  'createdAt',
  'name',
  'purchasedCount',
  'sellableCount',
  'reservedCount',
  'finishedCount',
  'remainingCount',
] as const;
export type PartnerSort = (typeof partnerSorts)[number];

export const partnerCalls = defineCalls({
  listPartners: {
    summary: 'Partners with their licence counts',
    method: 'GET',
    path: '/partners',
    access: 'partners.manage',
    audit: null,
    query: z.object({ search: searchWord, ...sortFields(partnerSorts), ...pagingFields }),
    output: pageOf(z.object({ id: z.string(), name: z.string(), ...stockCounts })),
  },
  createPartner: {
    summary: 'Register a partner, its first account and its licences',
    method: 'POST',
    path: '/partners',
    access: 'partners.manage',
    audit: 'partner.created',
    body: z.object({
      ...partnerFields,
      ...newCredentials,
      licences: z.record(instrumentCode, licenceCount).default({}),
    }),
    output: created,
    status: 201,
  },
  getPartner: {
    summary: 'One partner',
    method: 'GET',
    path: '/partners/:id',
    access: 'customers.list',
    audit: null,
    output: z.object({ id: z.string(), name: z.string(), systemName: z.string() }),
  },
  getPartnerDetails: {
    summary: 'Everything that is registered about a partner',
    method: 'GET',
    path: '/partners/:id/details',
    access: 'partners.editDetails',
    audit: 'partner.viewed',
    output: partnerDetails,
  },
  updatePartner: {
    summary: "Replace a partner's registration, and add or take back licences",
    method: 'PUT',
    path: '/partners/:id',
    access: 'partners.manage',
    audit: 'partner.updated',
    body: z.object({
      version,
      ...partnerFields,
      ...changedCredentials,
      /** Licences change by differences, not totals, so that a purchase recorded meanwhile is kept. */
      licenceChanges: z
        .record(instrumentCode, wholeNumber('ライセンス数', { min: -maxLicences, max: maxLicences }))
        .default({}),
      /** The totals that `licenceChanges` should give. If one comes out otherwise, the call is an edit conflict. */
      licenceTotals: z.record(instrumentCode, licenceCount).default({}),
    }),
  },
  updatePartnerDetails: {
    summary: 'Replace what a partner may edit itself: address, contacts and password',
    method: 'PUT',
    path: '/partners/:id/details',
    access: 'partners.editDetails',
    audit: 'partner.updated',
    body: z.object({ version, ...addressFields, ...contactFields, password: changedCredentials.password }),
  },
  listElements: {
    summary: "The default names of the 12 behaviour-value elements and a weight master's mean and deviation",
    method: 'GET',
    path: '/elements',
    access: 'session.use',
    audit: null,
    output: z.object({ names: z.array(z.string()) }),
  },
});
