import type { Batch } from '../../../contract/batches.ts';
import { urlOf } from '../../../contract/call.ts';
import { calls } from '../../../contract/calls.ts';
import { behaviourValueCode } from '../../../domain/instruments/elements.ts';
import type { BatchFormat, BatchState } from '../../../domain/reports/batches.ts';
import type { Aliases } from '../alias.ts';
import { wholeList } from '../api.ts';
import { writeTime } from '../fields.ts';
import { loadTest } from '../owner-ids.ts';
import { writeExaminee, writePfs } from './examinee-fields.ts';
import { writeTest } from './test-fields.ts';

const formatsByCode: BatchFormat[] = ['pdf', 'zip'];
const typeOfState: Record<BatchState, number> = { queued: 1, running: 2, done: 3, failed: 3 };

function writeBatch(batch: Batch): object {
  return {
    id: batch.id,
    start: writeTime(batch.startedAt),
    end: writeTime(batch.endedAt),
    type: typeOfState[batch.state],
    code: formatsByCode.indexOf(batch.format) + 1,
    updated_at: writeTime(batch.endedAt ?? batch.startedAt ?? batch.createdAt),
    failure: batch.failure,
    file_path: batch.file && urlOf(calls.downloadBatch, { params: batch }),
  };
}

export const exportAliases: Aliases = {
  'POST /api/csv/getPfs': {
    standsFor: [calls.listAnswers],
    async handle(context) {
      const { api } = context;
      const test = await loadTest(context);
      // The examinees are read first, so that whoever has finished in that list has answers in the next.
      const examinees = await api.all(calls.listExaminees, { params: test });
      const seats = await api.all(calls.listAnswers, { params: test, query: { code: behaviourValueCode } });
      const answersById = new Map(seats.map(({ id, answers }) => [id, answers]));
      const list = examinees.map((examinee) => ({
        ...writeExaminee(examinee, test),
        ...writePfs(examinee, answersById.get(examinee.id)),
      }));
      const { name, partnerName } = await api.call(calls.getCustomer, { params: { id: test.customerId } });
      return { test: { ...writeTest(test), customer_name: name, partner_name: partnerName }, list };
    },
  },

  'POST /api/test/getCsvList': {
    standsFor: [calls.downloadExamineesCsv],
    async handle(context) {
      const test = await loadTest(context);
      const examinees = await context.api.all(calls.listExaminees, { params: test });
      return {
        ...wholeList(examinees.map((examinee) => writeExaminee(examinee, test))),
        file_path: urlOf(calls.downloadExamineesCsv, { params: test }),
      };
    },
  },

  'POST /api/excel/create': {
    standsFor: [calls.downloadResultsXlsx],
    async handle(context) {
      const query = { scope: context.sent.choice('type', ['all', 'finished']) };
      return { file_path: urlOf(calls.downloadResultsXlsx, { params: await loadTest(context), query }) };
    },
  },

  'POST /api/pdf/setPDFUpload': {
    standsFor: [calls.requestBatch],
    async handle(context) {
      const body = { format: context.sent.choice('code', formatsByCode) ?? 'pdf' };
      return context.api.call(calls.requestBatch, { params: await loadTest(context), body });
    },
  },

  'POST /api/pdf/getPDFUpload': {
    standsFor: [calls.listBatches],
    async handle(context) {
      const batches = await context.api.all(calls.listBatches, { params: await loadTest(context) });
      return wholeList(batches.map(writeBatch));
    },
  },
};
