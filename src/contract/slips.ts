import { z } from 'zod';
import { defineCalls } from './call.ts';
import { toggle, wholeNumber } from './fields.ts';

const numbers = { min: 1, max: 99_999, unit: '番' };

/** A range of seat numbers, with both ends included. */
export const seatRange = z
  .object({ from: wholeNumber('最初の番号', numbers), to: wholeNumber('最後の番号', numbers) })
  .refine(({ from, to }) => from <= to, {
    path: ['to'],
    error: '最後の番号は、最初の番号以上で入力してください。',
  });

const queryNumber = (name: string, fallback: number) =>
  z.coerce.number(`${name} は番号で指定してください。`).pipe(wholeNumber(name, numbers)).default(fallback);

export type SeatRange = z.output<typeof seatRange>;

const slip = z.object({ number: z.number(), loginId: z.string(), name: z.string().nullable() });

export const slipCalls = defineCalls({
  getSlips: {
    summary: "The exam link and the seats' IDs, for printing. Unless `dryRun`, they count as handed out",
    method: 'GET',
    path: '/tests/:id/slips',
    access: 'examinees.invite',
    audit: 'slips.viewed',
    query: z.object({
      from: queryNumber('from', numbers.min),
      to: queryNumber('to', numbers.max),
      dryRun: toggle('dryRun'),
    }),
    output: z.object({
      url: z.string(),
      /** True if the link opens only on the server's own machine. */
      isLoopback: z.boolean(),
      requiresLink: z.boolean(),
      items: z.array(
        slip.extend({
          /** True while the ID is refused: until the personal link has recorded a birth date. */
          isLinkOnly: z.boolean(),
        }),
      ),
    }),
    work: 'bulk',
  },
  issueLinks: {
    summary: 'Personal links for a range of seats. A seat that has one keeps it',
    method: 'POST',
    path: '/tests/:id/links',
    access: 'examinees.invite',
    audit: 'links.issued',
    isRepeatable: true,
    body: seatRange,
    output: z.object({
      items: z.array(slip.extend({ url: z.string() })),
    }),
    work: 'bulk',
  },
  reissueIds: {
    summary: 'New IDs for the unstarted seats of a range. Their old IDs, links and sign-ins stop working',
    method: 'POST',
    path: '/tests/:id/reissue',
    access: 'examinees.invite',
    audit: 'ids.reissued',
    body: seatRange,
    output: z.object({ reissuedCount: z.number(), startedCount: z.number() }),
    work: 'bulk',
  },
});
