import { calls } from '../../../contract/calls.ts';
import type { Aliases, Visit } from '../alias.ts';
import { listOf } from '../api.ts';
import { checkClaim } from '../claims.ts';
import { readLicenceChanges, readLicenceTotals } from '../shapes/licences.ts';

/** A test's form asks by its customer, and gets the licences of that customer's partner. */
async function licenceRows({ api, sent, user }: Visit): Promise<object> {
  const { id } = sent.idOr(user.partnerId, 'customer_id', 'user_id', 'partner_id');
  const params = { id: (await api.find(calls.getCustomer, { params: { id } }))?.partnerId ?? id };
  checkClaim(sent, 'partner_id', params.id);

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
  return listOf(rows);
}

export const licenceAliases: Aliases = {
  'POST /api/user/getLisencesList': { standsFor: [calls.getStock], answer: licenceRows },
  'POST /api/user/getUserLisence': { standsFor: [calls.getStock], answer: licenceRows },
  'POST /api/user/getUserLisenceCalc': { standsFor: [calls.getStock], answer: licenceRows },

  'POST /api/user/setUserLicense': {
    standsFor: [calls.updatePartner, calls.purchaseLicences],
    async answer({ api, sent }) {
      const params = sent.id('id', 'user_id', 'partner_id', 'partnerId');
      if (sent.nested('licensesBody') ?? sent.nested('licenses')) {
        const stored = await api.call(calls.getPartnerDetails, { params });
        const licenceChanges = readLicenceChanges(sent, stored.licences);
        const body = { ...stored, licenceChanges, licenceTotals: readLicenceTotals(sent) };
        await api.call(calls.updatePartner, { params, body });
      } else {
        const body = { code: sent.text('code'), quantity: sent.number('quantity') };
        await api.call(calls.purchaseLicences, { params, body });
      }
    },
  },
};
