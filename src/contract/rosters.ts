import { z } from 'zod';
import { detailFields, rosterActions, rosterModes, stakes } from '../domain/rosters/plan.ts';
import { defineCalls } from './call.ts';
import { toggle } from './fields.ts';
import { pageOf, pagingFields } from './paging.ts';
import { megabytes } from './upload.ts';

const options = z.object({
  mode: z.enum(rosterModes, 'mode は update か add で指定してください。').default('update'),
  /** The bulk-change target: 1 skips the seats that have started, 2 updates them too. */
  csvUploadType: z.enum(['1', '2'], 'csvUploadType は 1 か 2 で指定してください。').default('1'),
  dryRun: toggle('dryRun'),
  /** A preview's. With it, the import is refused unless it would still do just what that preview showed. */
  fingerprint: z.string('fingerprint には、プレビューの値を1つ指定してください。').optional(),
  /** Accepts the changes that have `stakes`. */
  confirmRenames: toggle('confirmRenames'),
  /** From this import on, the test admits only by personal link. */
  requireLinks: toggle('requireLinks'),
});

const text = z.string().nullable();
const number = z.number().nullable();
const issue = z.object({ row: number, column: text, message: z.string() });
const value = z.union([z.string(), z.number()]).nullable();

const change = z.object({
  row: z.number(),
  /** The seat's number, and its name before the import or else the row's. */
  number: z.number(),
  name: text,
  action: z.enum(rosterActions),
  /** An ID that goes `to` null is drawn anew. */
  fields: z.array(z.object({ field: z.enum(detailFields), from: value, to: value })),
  stakes: z.array(z.enum(stakes)),
  revokesLink: z.boolean(),
});

const outcome = z.object({
  rows: z.array(
    z.object({
      row: z.number(),
      number,
      loginId: text,
      name: text,
      kana: text,
      birthDate: text,
      gender: number,
      verdict: number,
      email: text,
      memo1: text,
      memo2: text,
    }),
  ),
  errors: z.array(issue),
  warnings: z.array(issue),
  columns: z.array(z.object({ column: z.string(), field: z.enum(['number', ...detailFields]) })),
  ignoredColumns: z.array(z.string()),
  counts: z.record(z.enum(rosterActions), z.number()),
  /** Of a preview, every row that is not `unchanged`. Of an import, only those that were skipped. */
  changes: z.array(change),
  /** How many IDs come without a birth date, in a test that does not require links. */
  claimableCount: z.number(),
  fingerprint: z.string(),
});

const upload = z.object({
  id: z.string(),
  createdAt: z.string(),
  /** Null once the file has been erased. */
  fileName: text,
  mode: z.enum(rosterModes),
  includesStarted: z.boolean(),
  rowCount: z.number(),
  changedCount: z.number(),
  skippedCount: z.number(),
});

export type RosterChange = z.output<typeof change>;
export type RosterOutcome = z.output<typeof outcome>;
export type RosterUpload = z.output<typeof upload>;

export const rosterCalls = defineCalls({
  importRoster: {
    summary: 'Import a roster, all or nothing, or preview what it would change',
    method: 'POST',
    path: '/tests/:id/roster',
    access: 'rosters.import',
    audit: 'roster.imported',
    hasPrivateReply: true,
    query: options,
    upload: { maxBytes: megabytes(5) },
    output: outcome,
  },
  downloadRosterTemplate: {
    summary: "A roster's headings, to fill in",
    method: 'GET',
    path: '/roster-template',
    access: 'rosters.import',
    audit: null,
    query: z.object({
      format: z.enum(['csv', 'xlsx'], 'format は csv か xlsx で指定してください。').default('csv'),
    }),
    output: 'file',
  },
  listRosterUploads: {
    summary: "A test's imports, newest first",
    method: 'GET',
    path: '/tests/:id/roster-uploads',
    access: 'rosters.import',
    audit: null,
    query: z.object(pagingFields),
    output: pageOf(upload),
  },
  downloadRosterUpload: {
    summary: 'The file of an import, as it was sent',
    method: 'GET',
    path: '/roster-uploads/:id/file',
    access: 'rosters.import',
    audit: 'roster.downloaded',
    output: 'file',
    work: 'light',
  },
});
