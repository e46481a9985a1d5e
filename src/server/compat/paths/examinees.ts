import { urlOf } from '../../../contract/call.ts';
import { calls } from '../../../contract/calls.ts';
import type { ExamineeDetails } from '../../../contract/examinee-edits.ts';
import type { TestDetail } from '../../../contract/tests.ts';
import { blankDetails } from '../../../domain/examinees/editing.ts';
import { shownNames } from '../../../domain/examinees/person.ts';
import { behaviourValueCode } from '../../../domain/instruments/elements.ts';
import { formatDate } from '../../../domain/time/tokyo.ts';
import type { AliasContext, Aliases } from '../alias.ts';
import { wholeList } from '../api.ts';
import { type FieldMap, onlySent, readFields, writeFields, writeTime } from '../fields.ts';
import { checkOwnerId, loadTest } from '../owner-ids.ts';
import type { Payload } from '../payload.ts';
import { writeExaminee, writePfs } from './examinee-fields.ts';
import { writeTest } from './test-fields.ts';

const fieldMap: FieldMap<ExamineeDetails> = {
  text: { email: 'loginId', name: 'name', kana: 'kana', memo1: 'memo1', memo2: 'memo2' },
  number: { gender: 'gender', passflag: 'verdict' },
};

function loadTestOf(context: AliasContext, { testId }: { testId: string }): Promise<TestDetail> {
  checkOwnerId(context.sent, 'test_id', testId);
  return loadTest(context, { id: testId });
}

async function loadDetails(context: AliasContext): Promise<ExamineeDetails & { id: string }> {
  const params = context.sent.id('edit_id');
  const details = await context.api.call(calls.getExamineeDetails, { params });
  await loadTestOf(context, details);
  return { ...details, ...params };
}

function readEdit(sent: Payload, stored: ExamineeDetails): object {
  const renameReason = sent.text('renameReason') || undefined;
  // Fields that the caller leaves out are kept, unless the seat passes to another person.
  const kept = renameReason === 'otherPerson' ? { ...stored, ...blankDetails, name: null } : stored;
  const edit = {
    ...kept,
    ...readFields(sent, fieldMap),
    ...onlySent({
      birthDate: sent.textOrNull('password'),
      renameReason,
    }),
  };
  const { name, kana, memo1, memo2, gender, verdict } = edit;
  const blanks = { name: name ?? '', kana: kana ?? '', memo1: memo1 ?? '', memo2: memo2 ?? '' };
  return { ...edit, ...blanks, gender: gender ?? 0, verdict: verdict ?? 0 };
}

export const examineeAliases: Aliases = {
  'POST /api/test/getTestDetail': {
    standsFor: [calls.listExaminees],
    async handle(context) {
      const test = await loadTest(context);
      const examinees = await context.api.all(calls.listExaminees, { params: test });
      return { test: writeTest(test), list: examinees.map((examinee) => writeExaminee(examinee, test)) };
    },
  },

  'POST /api/test/getPFSTestDetail': {
    standsFor: [calls.getExaminee],
    async handle(context) {
      const examinee = await context.api.call(calls.getExaminee, {
        params: context.sent.id('exam_id'),
      });
      const test = await loadTestOf(context, examinee);
      const result = examinee.results.find(({ code }) => code === behaviourValueCode);
      return { ...writeExaminee(examinee, test), ...writePfs(examinee, result?.answers) };
    },
  },

  'POST /api/examEdit/getExamEditData': {
    standsFor: [calls.getExamineeDetails],
    async handle(context) {
      const details = await loadDetails(context);
      const birth = details.birthDate && formatDate(details.birthDate);
      return {
        id: details.id,
        ...writeFields({ ...details, ...shownNames(details) }, fieldMap),
        birth,
        password: birth,
      };
    },
  },

  'POST /api/examEdit/editExamEditData': {
    standsFor: [calls.updateExaminee],
    async handle(context) {
      const stored = await loadDetails(context);
      await context.api.call(calls.updateExaminee, { params: stored, body: readEdit(context.sent, stored) });
    },
  },

  // The file to fill in is the examinee list, because that list imports again as a roster.
  'POST /api/csvupload/csvUploadFile': {
    standsFor: [calls.downloadExamineesCsv],
    handle: async (context) => ({
      file_path: urlOf(calls.downloadExamineesCsv, { params: await loadTest(context) }),
    }),
  },

  'POST /api/csvupload/updateCsvExam': {
    standsFor: [calls.importRoster],
    fileField: 'file',
    async handle(context) {
      const { api, sent } = context;
      const query = {
        csvUploadType: sent.text('csvUploadType'),
        confirmRenames: sent.flag('confirmRenames'),
        admitById: sent.flag('admitById'),
        columns: sent.text('columns'),
      };
      return api.call(calls.importRoster, {
        params: await loadTest(context),
        query,
        file: sent.file('file'),
      });
    },
  },

  'POST /api/csvupload/getCsvUploadList': {
    standsFor: [calls.listRosterUploads],
    async handle(context) {
      const uploads = await context.api.all(calls.listRosterUploads, { params: await loadTest(context) });
      const rows = uploads.map((upload) => ({
        date: writeTime(upload.createdAt),
        total: upload.rowCount,
        notrows: upload.skippedCount,
        filename: upload.fileName,
        filepath: upload.fileName && urlOf(calls.downloadRosterUpload, { params: upload }),
        type: upload.includesStarted ? 2 : 1,
      }));
      return wholeList(rows);
    },
  },
};
