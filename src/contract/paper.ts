import { z } from 'zod';
import { defineCalls } from './call.ts';
import { flags } from './examinees.ts';
import { date, toggle } from './fields.ts';
import { instrumentCode } from './licences.ts';
import { megabytes } from './upload.ts';

const limitMessage = 'limit は1以上の整数で指定してください。';
const part = z.object({ code: instrumentCode });

const outcome = z.object({
  sittings: z.array(
    z.object({
      row: z.number(),
      number: z.number(),
      loginId: z.string(),
      name: z.string().nullable(),
      gender: z.literal([0, 1, 2]),
      consentCoversResearch: z.boolean(),
      /** False when the answers were imported earlier, and only the details above are new. */
      isNew: z.boolean(),
      answeredCount: z.number(),
      flags,
    }),
  ),
  /** Counts the rows with no answer at all. */
  skippedCount: z.number(),
  /** Counts the rows that an earlier import has already stored with the same values. */
  unchangedCount: z.number(),
  /** Counts the rows past `limit`. Sending the request again, under a new idempotency key, imports them. */
  remainingCount: z.number(),
  ignoredColumns: z.array(z.string()),
});

export type PaperOutcome = z.output<typeof outcome>;

export const paperCalls = defineCalls({
  importPaperAnswers: {
    summary: "Import a table of answers to one part into a test's seats, or preview it",
    method: 'POST',
    path: '/tests/:id/paper-answers',
    access: 'paper.import',
    audit: 'paper.imported',
    query: part.extend({
      testedOn: date('実施日'),
      dryRun: toggle('dryRun'),
      limit: z.coerce.number<number>(limitMessage).int(limitMessage).min(1, limitMessage).optional(),
    }),
    upload: { maxBytes: megabytes(5) },
    output: outcome,
    hasPrivateReply: true,
  },
  downloadPaperTemplate: {
    summary: 'A workbook with a column for each item, and a row for each seat that has not sat the part',
    method: 'GET',
    path: '/tests/:id/paper-template',
    access: 'paper.import',
    audit: 'paper.templateDownloaded',
    query: part,
    output: 'file',
    work: 'bulk',
  },
});
