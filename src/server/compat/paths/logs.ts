import { calls } from '../../../contract/calls.ts';
import { maxPageSize } from '../../../contract/paging.ts';
import { numberOf } from '../../../domain/reports/report-keys.ts';
import type { Aliases } from '../alias.ts';
import { readDay, writeTime } from '../fields.ts';
import { type Payload, Untranslated } from '../payload.ts';

/** Logs grow without limit, so they are the only lists that come in pages. */
function readPage(sent: Payload): object {
  return { page: sent.number('page'), pageSize: sent.number('pageSize') ?? maxPageSize };
}

/** Reads `year`, `month` and `day`. A blank or 0 matches any date. */
function readDateParts(sent: Payload, suffix = ''): Record<'year' | 'month' | 'day', unknown> {
  const read = (name: string): unknown => sent.number(name + suffix) || undefined;
  return { year: read('year'), month: read('month'), day: read('day') };
}

/** Reads one end of a date range, which comes as one field or as year, month and day. */
function readRangeEnd(sent: Payload, name: string, suffix: string): unknown {
  const { year, month, day } = readDateParts(sent, suffix);
  const joined = year && month && day && `${year}-${month}-${day}`;
  const wrongPart = [year, month, day].find((part) => part instanceof Untranslated);
  return wrongPart ?? (readDay(sent.text(name)) || joined);
}

export const logAliases: Aliases = {
  'POST /api/testhistory/index': {
    standsFor: [calls.listTestLog],
    async handle({ api, sent }) {
      const query = { company: sent.text('search'), ...readDateParts(sent), ...readPage(sent) };
      const { items, total } = await api.call(calls.listTestLog, { query });
      const data = items.map((entry) => ({
        partner_name: entry.partnerName,
        customer_name: entry.customerName,
        testname: entry.testName,
        testtype: entry.code,
        num: Math.abs(entry.quantity),
        status: entry.quantity < 0 ? 'delete' : 'add',
        created_at: writeTime(entry.at),
      }));
      return { data: { data, total } };
    },
  },

  'POST /api/pdfhistory/index': {
    standsFor: [calls.listPdfLog],
    async handle({ api, sent }) {
      const query = {
        company: sent.text('customer_name'),
        test: sent.text('testname'),
        from: readRangeEnd(sent, 'startDate', ''),
        to: readRangeEnd(sent, 'endDate', '2'),
        ...readPage(sent),
      };
      const { items, total } = await api.call(calls.listPdfLog, { query });
      const data = items.map((entry) => ({
        partner_name: entry.partnerName,
        customer_name: entry.customerName,
        testname: entry.testName,
        exam_email: entry.examineeLoginId,
        pdf_id: numberOf(entry.reportKeys[0] ?? ''),
        ip: entry.address,
        created_at: writeTime(entry.at),
      }));
      return { data: { data, total } };
    },
  },
};
