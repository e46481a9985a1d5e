import { z } from 'zod';
import { defaultTemplateKind, modelNames, packKinds } from '../domain/instruments/kinds.ts';
import {
  packFileTypes,
  packMegabytes,
  packSources,
  pictureMegabytes,
  versionStates,
} from '../domain/instruments/versions.ts';
import { defineCalls } from './call.ts';
import { created, flag, oneOf } from './fields.ts';
import { sittingCalls } from './sittings.ts';
import { megabytes } from './upload.ts';

const listedVersion = z.object({
  id: z.string(),
  code: z.string(),
  version: z.number(),
  name: z.string(),
  kind: z.enum(packKinds),
  isSample: z.boolean(),
  questionCount: z.number(),
  state: z.enum(versionStates),
  source: z.enum(packSources),
  /** When the version was published or, for a draft, uploaded. */
  createdAt: z.string(),
  testCount: z.number(),
});

const instrumentVersion = listedVersion.extend({
  minutes: z.number(),
  provenance: z.string(),
  model: z.enum(modelNames),
  hasPointsKey: z.boolean(),
  /** The most variants that a question has. */
  formCount: z.number(),
  scales: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      description: z.string(),
      conversion: z.enum(['table', 'mean']).nullable(),
      hasTexts: z.boolean(),
    }),
  ),
  reports: z.array(z.object({ key: z.string(), name: z.string(), description: z.string() })),
  /** Without a `url`, the picture has yet to be added. */
  pictures: z.array(z.object({ name: z.string(), url: z.string().nullable() })),
  /** The newest published version of the same code. */
  newestVersion: z.number().nullable(),
});

export type ListedVersion = z.output<typeof listedVersion>;
export type InstrumentVersion = z.output<typeof instrumentVersion>;

const format = z.enum(packFileTypes, 'format は json か xlsx で指定してください。');
const formMessage = 'form は 1〜10 の整数で指定してください。';
const questionSheet = sittingCalls.startPart.output.pick({ questions: true, choices: true, pageSizes: true });
const access = 'instruments.manage';

export const publishingCalls = defineCalls({
  listInstrumentVersions: {
    summary: 'Every draft and published version of every instrument',
    method: 'GET',
    path: '/instrument-versions',
    access,
    audit: null,
    output: z.object({ items: z.array(listedVersion) }),
  },
  getInstrumentVersion: {
    summary: 'What a draft or a published version holds',
    method: 'GET',
    path: '/instrument-versions/:id',
    access,
    audit: null,
    output: instrumentVersion,
  },
  setInstrumentRetired: {
    summary: 'Take an instrument out of the catalogue by its newest version, or put it back',
    method: 'PUT',
    path: '/instrument-versions/:id/retired',
    access,
    audit: 'instrument.retired',
    body: z.object({ isRetired: flag('isRetired') }),
  },
  uploadPack: {
    summary: "Check a pack, in JSON or as a workbook, and keep it as its code's draft",
    method: 'POST',
    path: '/instrument-versions',
    access,
    audit: 'instrument.uploaded',
    upload: { maxBytes: megabytes(packMegabytes) },
    output: created,
    status: 201,
  },
  uploadPackPicture: {
    summary: 'Add or replace a picture that a draft names',
    method: 'PUT',
    path: '/instrument-versions/:id/pictures/:name',
    access,
    audit: 'instrument.pictureAdded',
    upload: { maxBytes: megabytes(pictureMegabytes) },
  },
  discardDraft: {
    summary: 'Delete a draft',
    method: 'DELETE',
    path: '/instrument-versions/:id',
    access,
    audit: 'instrument.discarded',
  },
  publishDraft: {
    summary: 'Make a draft the version that new tests take',
    method: 'POST',
    path: '/instrument-versions/:id/publication',
    access,
    audit: 'instrument.published',
  },
  downloadPack: {
    summary: 'A version, with its key and pictures, in a file that can be uploaded',
    method: 'GET',
    path: '/instrument-versions/:id/file',
    access,
    audit: 'instrument.downloaded',
    query: z.object({ format: format.default('json') }),
    output: 'file',
  },
  downloadPackTemplate: {
    summary: 'A small pack of one kind, to write over',
    method: 'GET',
    path: '/pack-template',
    access,
    audit: null,
    query: z.object({
      kind: oneOf('kind ', packKinds).default(defaultTemplateKind),
      format: format.default('xlsx'),
    }),
    output: 'file',
  },
  previewQuestions: {
    summary: "A version's questions as an examinee gets them. `form` chooses among variants",
    method: 'GET',
    path: '/instrument-versions/:id/questions',
    access,
    audit: null,
    query: z.object({
      form: z.coerce.number(formMessage).int(formMessage).min(1, formMessage).max(10, formMessage).default(1),
    }),
    output: z.object({ name: z.string(), ...questionSheet.shape }),
  },
  previewReport: {
    summary: "One of a version's reports, for an invented examinee",
    method: 'GET',
    path: '/instrument-versions/:id/reports/:key',
    access,
    audit: null,
    output: 'file',
  },
});
