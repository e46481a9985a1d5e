import { z } from 'zod';
import { defineCalls } from './call.ts';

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

export const homeCalls = defineCalls({
  getHome: {
    summary: "What needs the caller's attention today, the most pressing first",
    method: 'GET',
    path: '/home',
    access: 'session.use',
    audit: null,
    output: z.object({ topics: z.array(topic) }),
  },
});
