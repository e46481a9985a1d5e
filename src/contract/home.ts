import { z } from 'zod';
import { defineCalls } from './call.ts';
import { searchWord } from './fields.ts';

function alertOf<const Kind extends string, Fields extends z.ZodRawShape>(kind: Kind, fields: Fields) {
  return z.object({ kind: z.literal(kind), ...fields });
}

const test = { testId: z.string(), testName: z.string(), customerId: z.string(), customerName: z.string() };
const count = z.number();

/** An item on the home page that needs attention. No item names an examinee. */
const alert = z.discriminatedUnion('kind', [
  alertOf('pausedIds', { ...test, pausedAt: z.string() }),
  alertOf('untrustedProxy', {}),
  alertOf('erasure', { ...test, count, eraseOn: z.string() }),
  alertOf('applications', { partnerId: z.string(), count }),
  alertOf('declined', { customerId: z.string(), count }),
  alertOf('closing', { ...test, count, endsAt: z.string() }),
  alertOf('undelivered', { ...test, refusedCount: count, failedCount: count }),
  alertOf('timedOut', { ...test, count }),
  alertOf('undecided', { ...test, count }),
  alertOf('opening', { ...test, startsAt: z.string() }),
  alertOf('assigned', { ...test, count, seats: count }),
  alertOf('lowStock', { partnerId: z.string(), partnerName: z.string(), code: z.string(), count }),
  alertOf('unbilled', { month: z.string() }),
  alertOf('unset', { setting: z.enum(['address', 'mailServer', 'issuer']) }),
  alertOf('heldMail', { count }),
  alertOf('failedMail', { count }),
  alertOf('failedBatches', { count }),
  alertOf('lockedAccount', { loginId: z.string(), until: z.string() }),
  alertOf('unopenedFiles', { partnerId: z.string(), customerId: z.string().nullable(), count }),
]);

export type Alert = z.output<typeof alert>;
export type AlertKind = Alert['kind'];
export type AlertOf<Kind extends AlertKind> = Extract<Alert, { kind: Kind }>;

const topic = z.object({
  kind: z.literal(alert.options.map(({ shape }) => shape.kind.value)),
  /** The topic's items: at least one, and all of the topic's kind. */
  matters: z.array(alert),
  hasMore: z.boolean(),
});

export type Topic = z.output<typeof topic>;

/** The caller's figures for one month in Tokyo. A figure that the caller may not see is null. */
const monthFigures = z.object({
  month: z.string(),
  /** Sittings that ended, one for each instrument, as in the execution counts. */
  finishedCount: count,
  /** Licences that tests reserved, less those that they returned. */
  reservedCount: count,
  /** Licences purchased, less those taken back. */
  purchasedCount: count.nullable(),
  /** The total with tax of the month's invoices that are not void. */
  invoicedYen: count.nullable(),
});

export type MonthFigures = z.output<typeof monthFigures>;

const named = z.object({ id: z.string(), name: z.string() });

const foundNames = z.object({
  partners: z.array(named),
  customers: z.array(named.extend({ partnerName: z.string() })),
  tests: z.array(named.extend({ startsAt: z.string(), customerId: z.string(), customerName: z.string() })),
  /** True if more of any kind match than are given. */
  hasMore: z.boolean(),
});

export type FoundNames = z.output<typeof foundNames>;

export const homeCalls = defineCalls({
  getHome: {
    summary: "What needs the caller's attention today, the most pressing first",
    method: 'GET',
    path: '/home',
    access: 'session.use',
    audit: null,
    output: z.object({ topics: z.array(topic) }),
  },
  getMonthlyFigures: {
    summary: "The caller's sittings, licences and invoices in each of the last 12 months, oldest first",
    method: 'GET',
    path: '/monthly-figures',
    access: 'figures.read',
    audit: null,
    output: z.object({ months: z.array(monthFigures) }),
  },
  searchNames: {
    summary:
      'The first few partners, customers and tests that the caller may open and whose names contain a word',
    method: 'GET',
    path: '/names',
    access: 'session.use',
    audit: null,
    query: z.object({
      search: searchWord,
      only: z.literal('companies', 'only には companies を指定してください。').optional(),
    }),
    output: foundNames,
  },
});
