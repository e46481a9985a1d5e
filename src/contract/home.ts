import { z } from 'zod';
import { defineCalls } from './call.ts';

function matterOf<const Kind extends string, Fields extends z.ZodRawShape>(kind: Kind, fields: Fields) {
  return z.object({ kind: z.literal(kind), ...fields });
}

const test = { testId: z.string(), testName: z.string(), customerId: z.string(), customerName: z.string() };
const count = z.number();

/** An item on the home page that needs attention. No item names an examinee. */
const matter = z.discriminatedUnion('kind', [
  matterOf('pausedIds', { ...test, pausedAt: z.string() }),
  matterOf('untrustedProxy', {}),
  matterOf('erasure', { ...test, count, eraseOn: z.string() }),
  matterOf('applications', { partnerId: z.string(), count }),
  matterOf('declined', { customerId: z.string(), count }),
  matterOf('closing', { ...test, count, endsAt: z.string() }),
  matterOf('undelivered', { ...test, refusedCount: count, failedCount: count }),
  matterOf('timedOut', { ...test, count }),
  matterOf('undecided', { ...test, count }),
  matterOf('opening', { ...test, startsAt: z.string() }),
  matterOf('assigned', { ...test, count, seats: count }),
  matterOf('lowStock', { partnerId: z.string(), partnerName: z.string(), code: z.string(), count }),
  matterOf('unbilled', { month: z.string() }),
  matterOf('unset', { setting: z.enum(['address', 'mailServer', 'issuer']) }),
  matterOf('heldMail', { count }),
  matterOf('failedMail', { count }),
  matterOf('failedBatches', { count }),
  matterOf('lockedAccount', { loginId: z.string(), until: z.string() }),
  matterOf('unopenedFiles', { partnerId: z.string(), customerId: z.string().nullable(), count }),
]);

export type Matter = z.output<typeof matter>;
export type MatterKind = Matter['kind'];
export type MatterOf<Kind extends MatterKind> = Extract<Matter, { kind: Kind }>;

const topic = z.object({
  kind: z.literal(matter.options.map(({ shape }) => shape.kind.value)),
  /** The topic's items: at least one, and all of the topic's kind. */
  matters: z.array(matter),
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
