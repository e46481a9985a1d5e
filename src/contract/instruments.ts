import { z } from 'zod';
import { defineCalls } from './call.ts';
import { recordId, toggle } from './fields.ts';
import { reportChoice } from './reports.ts';

const instrument = z.object({
  code: z.string(),
  version: z.number(),
  name: z.string(),
  /** What the instrument is for, in one sentence, if its pack says. */
  purpose: z.string().optional(),
  /** The category that the instrument's licences are grouped under. */
  category: z.string(),
  isSample: z.boolean(),
  isRetired: z.boolean(),
  questionCount: z.number(),
  hasStressLevel: z.boolean(),
  /** How long the instrument usually takes. */
  minutes: z.number(),
  /** Whether `minutes` is estimated from the number and format of the items. */
  isMinutesEstimated: z.boolean(),
  /** The limit that a new test's part starts with. */
  timeLimitMinutes: z.number().optional(),
  notForSelection: z.boolean(),
  /** The instrument of which this is a parallel form. */
  parallelTo: z.string().optional(),
  reports: z.array(reportChoice),
});

export type Instrument = z.output<typeof instrument>;

export const instrumentCalls = defineCalls({
  listInstruments: {
    summary: 'The licence catalogue: the newest version of each instrument',
    method: 'GET',
    path: '/instruments',
    access: 'tests.read',
    audit: null,
    query: z.object({
      /** Lists retired instruments too, for screens about what was sold or sat in the past. */
      includeRetired: toggle('includeRetired'),
      /** Gives this test's own versions in place of the newest, for editing it. */
      testId: recordId('testId には検査のIDを指定してください。').optional(),
    }),
    output: z.object({ items: z.array(instrument) }),
  },
  getPicture: {
    summary: "A picture from an instrument's pack",
    method: 'GET',
    path: '/instruments/:id/pictures/:name',
    access: 'anyone',
    audit: null,
    output: 'file',
  },
});
