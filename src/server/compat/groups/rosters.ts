import { urlOf } from '../../../contract/call.ts';
import { calls } from '../../../contract/calls.ts';
import type { Aliases } from '../alias.ts';
import { listOf } from '../api.ts';
import { claimedTest } from '../claims.ts';
import { writeTime } from '../times.ts';

export const rosterAliases: Aliases = {
  // The file to fill in: the examinee list, which imports again.
  'POST /api/csvupload/csvUploadFile': {
    standsFor: [calls.downloadExamineesCsv],
    answer: async (visit) => ({
      file_path: urlOf(calls.downloadExamineesCsv, { params: await claimedTest(visit) }),
    }),
  },

  'POST /api/csvupload/updateCsvExam': {
    standsFor: [calls.importRoster],
    fileField: 'file',
    async answer(visit) {
      const { api, sent } = visit;
      const query = {
        csvUploadType: sent.text('csvUploadType'),
        confirmRenames: sent.flag('confirmRenames'),
        admitById: sent.flag('admitById'),
        columns: sent.text('columns'),
      };
      return api.call(calls.importRoster, {
        params: await claimedTest(visit),
        query,
        file: sent.file('file'),
      });
    },
  },

  'POST /api/csvupload/getCsvUploadList': {
    standsFor: [calls.listRosterUploads],
    async answer(visit) {
      const uploads = await visit.api.all(calls.listRosterUploads, { params: await claimedTest(visit) });
      const rows = uploads.map((upload) => ({
        date: writeTime(upload.createdAt),
        total: upload.rowCount,
        notrows: upload.skippedCount,
        filename: upload.fileName,
        filepath: upload.fileName && urlOf(calls.downloadRosterUpload, { params: upload }),
        type: upload.includesStarted ? 2 : 1,
      }));
      return listOf(rows);
    },
  },
};
