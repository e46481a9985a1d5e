import { z } from 'zod';
import { gigabyte } from '../domain/files/size.ts';
import { type QuotaKind, quotaKinds, quotaLabels } from '../domain/quotas/quotas.ts';
import { defineCalls } from './call.ts';
import { searchWord, wholeNumber } from './fields.ts';
import { pageOf, pagingFields, sortFields } from './paging.ts';

/** `storage` is counted in bytes, and the others in today's mails. A partner's figures include its customers'. */
const quotas = z.record(
  z.enum(quotaKinds),
  z.object({ used: z.number(), limit: z.number(), defaultLimit: z.number() }),
);

export type Quotas = z.output<typeof quotas>;

const companyQuotas = z.object({
  id: z.string(),
  kind: z.enum(['partner', 'customer']),
  name: z.string(),
  partnerName: z.string(),
  quotas,
});

export type CompanyQuotas = z.output<typeof companyQuotas>;

const storageMessage = `${quotaLabels.storage}は、0から100,000GBまでの数値で入力してください。`;
const storageLimit = z
  .int(storageMessage)
  .min(0, storageMessage)
  .max(100_000 * gigabyte, storageMessage);

function mailLimit(kind: QuotaKind): z.ZodNumber {
  return wholeNumber(quotaLabels[kind], { min: 0, max: 10_000_000 });
}

const limits = z.object({
  storage: storageLimit.nullish(),
  examineeMails: mailLimit('examineeMails').nullish(),
  sampleMails: mailLimit('sampleMails').nullish(),
  noticeMails: mailLimit('noticeMails').nullish(),
  /** The limits that the caller read. Changing a limit that has changed since is an edit conflict. */
  expected: z.partialRecord(z.enum(quotaKinds), z.number()).optional(),
});

export type QuotaLimits = z.output<typeof limits>;

export const quotaSorts = ['headroom', 'name', ...quotaKinds] as const;
export type QuotaSort = (typeof quotaSorts)[number];

export const quotaCalls = defineCalls({
  listQuotas: {
    summary: "Every company's use and limits, the one nearest to a limit first",
    method: 'GET',
    path: '/quotas',
    access: 'quotas.manage',
    audit: null,
    query: z.object({ ...pagingFields, ...sortFields(quotaSorts), search: searchWord }),
    output: pageOf(companyQuotas),
  },
  getPartnerQuotas: {
    summary: 'What a partner and its customers use together: bytes of storage, and mails today',
    method: 'GET',
    path: '/partners/:id/quotas',
    access: 'partnerFiles.manage',
    audit: null,
    output: quotas,
  },
  setPartnerQuotas: {
    summary: "Change a partner's limits. Null restores the default, and a limit that is left out stays",
    method: 'PATCH',
    path: '/partners/:id/quotas',
    access: 'quotas.manage',
    audit: 'quotas.changed',
    body: limits,
  },
  getCustomerQuotas: {
    summary: 'What a customer uses: bytes of storage, and mails today',
    method: 'GET',
    path: '/customers/:id/quotas',
    access: 'files.read',
    audit: null,
    output: quotas,
  },
  setCustomerQuotas: {
    summary: "Change a customer's limits. Null restores the default, and a limit that is left out stays",
    method: 'PATCH',
    path: '/customers/:id/quotas',
    access: 'quotas.manage',
    audit: 'quotas.changed',
    body: limits,
  },
});
