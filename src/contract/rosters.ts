import { z } from 'zod';
import { fieldTypes } from '../domain/fields/field.ts';
import { columnRoles, parseChoices } from '../domain/rosters/columns.ts';
import { detailFields, rosterActions, rosterModes, stakes } from '../domain/rosters/plan.ts';
import { defineCalls } from './call.ts';
import { fieldValues } from './customer-fields.ts';
import { recordId, toggle } from './fields.ts';
import { pageOf, pagingFields } from './paging.ts';
import { megabytes } from './upload.ts';

const columnsMessage = `columns は A:name,C:none の形式で、列と項目を1回ずつ指定してください。項目は ${columnRoles.join('、')}、fields.キー（独自の項目）と none（取り込まない）です。`;
const columnChoices = z
  .string(columnsMessage)
  .max(10_000, columnsMessage)
  .transform((text, context) => {
    const choices = parseChoices(text);
    if (!choices) context.addIssue({ code: 'custom', message: columnsMessage });
    return choices ?? z.NEVER;
  });

const options = z.object({
  mode: z.enum(rosterModes, 'mode は update か add で指定してください。').default('update'),
  /** The bulk-change target: 1 skips the seats that have started, 2 updates them too. */
  csvUploadType: z.enum(['1', '2'], 'csvUploadType は 1 か 2 で指定してください。').default('1'),
  /** The user's choice of what each column holds, which overrides the headings. */
  columns: columnChoices.optional(),
  dryRun: toggle('dryRun'),
  /** A preview's fingerprint. With it, the import is refused unless it would still do just what that preview showed. */
  fingerprint: z.string('fingerprint には、プレビューの値を1つ指定してください。').optional(),
  /** Confirms the changes that have `stakes`, such as renaming a person who has results. */
  confirmRenames: toggle('confirmRenames'),
  /** Lets the file's own IDs sign in without a birth date, so that whoever guesses one can take its seat. */
  admitById: toggle('admitById'),
  /** From this import on, the test admits only by personal link. */
  requireLinks: toggle('requireLinks'),
});

const text = z.string().nullable();
const number = z.number().nullable();
const issue = z.object({ row: number, column: text, message: z.string() });
const value = z.union([z.string(), z.number()]).nullable();

const fieldRole = z.templateLiteral(['fields.', z.string()]);

const change = z.object({
  row: z.number(),
  /** The seat's number, and its name before the import or else the row's. */
  number: z.number(),
  name: text,
  action: z.enum(rosterActions),
  /** The fields that change. A login ID whose `to` is null is generated anew. */
  fields: z.array(z.object({ field: z.enum(detailFields).or(fieldRole), from: value, to: value })),
  stakes: z.array(z.enum(stakes)),
  revokesLink: z.boolean(),
  /** True if the seat admitted only by personal link, and will also admit by ID. */
  opensToId: z.boolean(),
});

const role = z.enum(columnRoles).or(fieldRole).nullable();
const fileColumn = z.object({
  letter: z.string(),
  heading: text,
  samples: z.array(z.string()),
  role,
  suggestedRole: role,
  /** In a preview, the field that would keep an unread column. `types` are all that can hold its values. */
  proposedField: z
    .object({
      name: z.string(),
      type: z.enum(fieldTypes),
      types: z.array(z.enum(fieldTypes)),
      choices: z.array(z.string()),
    })
    .optional(),
  /** In a preview, the column's values that its field lacks as choices. */
  newChoices: z.array(z.string()).optional(),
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
      fields: fieldValues.optional(),
    }),
  ),
  errors: z.array(issue),
  warnings: z.array(issue),
  columns: z.array(
    z.object({ column: z.string(), field: z.enum(['number', ...detailFields]).or(fieldRole) }),
  ),
  ignoredColumns: z.array(z.string()),
  fileColumns: z.array(fileColumn),
  counts: z.record(z.enum(rosterActions), z.number()),
  /** A preview lists every row that is not `unchanged`. An import lists only the skipped rows. */
  changes: z.array(change),
  /** These count own IDs with no birth date, unless the test requires links. `admitById` makes them claimable. */
  linkOnlyCount: z.number(),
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
      /** Adds this customer's own fields. A customer's account gets them without it. */
      customerId: recordId('customerId には、顧客のIDを指定してください。').optional(),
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
