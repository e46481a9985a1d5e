import { urlOf } from '../../../contract/call.ts';
import { calls } from '../../../contract/calls.ts';
import type { PartnerDetails } from '../../../contract/partners.ts';
import type { AliasContext, Aliases } from '../alias.ts';
import { wholeList } from '../api.ts';
import { readDay } from '../fields.ts';
import { checkOwnerId } from '../owner-ids.ts';
import type { Payload, Untranslated } from '../payload.ts';

type LicenceCounts = Record<string, number | Untranslated>;

/** Reads the totals of a map by code, or of a list beside the codes in `licensesKey`. Blank totals are left out. */
function readTotals(sent: Payload, name: string): LicenceCounts {
  const totals = sent.nested(name);
  const codes = totals?.isList ? sent.nested('licensesKey') : undefined;
  const entries = totals?.names.map((key) => [codes?.text(key) ?? key, totals.number(key)]) ?? [];
  return Object.fromEntries(entries.filter(([, total]) => total !== null));
}

/** The specification sends licence totals, and the contract takes their differences from what is held. */
export function readLicences(
  sent: Payload,
  held: PartnerDetails['licences'],
): { licenceTotals: LicenceCounts; licenceChanges: LicenceCounts } {
  const licenceTotals = { ...readTotals(sent, 'licenses'), ...readTotals(sent, 'licensesBody') };
  const changes = Object.entries(licenceTotals).map(([code, total]) => {
    const purchased = held.find((licence) => licence.code === code)?.purchased ?? 0;
    return [code, typeof total === 'number' ? total - purchased : total];
  });
  return { licenceTotals, licenceChanges: Object.fromEntries(changes.filter(([, change]) => change !== 0)) };
}

/** Lists a partner's licences. `user_id` is the partner, or one of its customers. A partner may leave it out. */
async function listLicences({ api, sent, user }: AliasContext): Promise<object> {
  const id = sent.optionalId('user_id') ?? user.partnerId ?? sent.id('user_id').id;
  const params = { id: (await api.find(calls.getCustomer, { params: { id } }))?.partnerId ?? id };
  checkOwnerId(sent, 'partner_id', params.id);

  const stock = await api.call(calls.getStock, { params });
  const running = await api.call(calls.countRunningSittings, { params });
  const rows = stock.items.map(
    ({ code, name, purchasedCount, sellableCount, reservedCount, finishedCount }) => ({
      code,
      text: name,
      num: purchasedCount,
      buy: sellableCount,
      exam_count: reservedCount,
      started_exam_count: finishedCount + (running.items.find((each) => each.code === code)?.count ?? 0),
      ended_exam_count: finishedCount,
    }),
  );
  return wholeList(rows);
}

function readExecutionRequest(sent: Payload): { params: { id: string }; query: object } {
  const query = {
    customerId: sent.optionalId('customer_id'),
    from: readDay(sent.text('startdaytime')),
    to: readDay(sent.text('enddaytime')),
  };
  return { params: sent.id('partner_id'), query };
}

export const licenceAliases: Aliases = {
  'POST /api/user/getLisencesList': { standsFor: [calls.getStock], handle: listLicences },
  'POST /api/user/getUserLisence': { standsFor: [calls.getStock], handle: listLicences },
  'POST /api/user/getUserLisenceCalc': { standsFor: [calls.getStock], handle: listLicences },

  'POST /api/user/setUserLicense': {
    standsFor: [calls.updatePartner, calls.purchaseLicences],
    async handle({ api, sent }) {
      const params = sent.id('id');
      if (sent.nested('licensesBody') ?? sent.nested('licenses')) {
        const stored = await api.call(calls.getPartnerDetails, { params });
        const body = { ...stored, ...readLicences(sent, stored.licences) };
        await api.call(calls.updatePartner, { params, body });
      } else {
        const body = { code: sent.text('code'), quantity: sent.number('quantity') };
        await api.call(calls.purchaseLicences, { params, body });
      }
    },
  },

  'POST /api/testExec/getCustomerExec': {
    standsFor: [calls.listCustomerNames],
    handle: async ({ api, sent }) =>
      (await api.call(calls.listCustomerNames, { params: sent.id('edit_id') })).items,
  },

  'POST /api/testExec/getExec': {
    standsFor: [calls.listExecutionCounts],
    async handle({ api, sent }) {
      return (await api.all(calls.listExecutionCounts, readExecutionRequest(sent))).map((row) => ({
        testname: row.testName,
        customer_name: row.customerName,
        testtype: row.code,
        examCount: row.finishedInPeriod,
        totalCount: row.finishedToDate,
      }));
    },
  },

  'POST /api/excel/testExec': {
    standsFor: [calls.downloadExecutionCounts],
    async handle({ api, sent }) {
      const request = readExecutionRequest(sent);
      // The list call checks the filter now, so that the caller gets the error and not a broken download.
      await api.call(calls.listExecutionCounts, request);
      return { file_path: urlOf(calls.downloadExecutionCounts, request) };
    },
  },
};
