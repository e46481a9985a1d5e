import { calls } from '../../../contract/calls.ts';
import type { Aliases } from '../alias.ts';
import { checkClaim } from '../claims.ts';
import { readPartner, writePartner } from '../shapes/company.ts';
import { readLicenceChanges, readLicenceTotals } from '../shapes/licences.ts';

export const partnerAliases: Aliases = {
  'POST /api/user/getPartner': {
    standsFor: [calls.listPartners],
    async answer({ api }) {
      const data = (await api.all(calls.listPartners, {})).map((partner) => ({
        id: partner.id,
        name: partner.name,
        total: partner.purchasedCount,
        buy: partner.sellableCount,
        jyuken: partner.reservedCount,
        syori: partner.finishedCount,
        zan: partner.remainingCount,
      }));
      return { data };
    },
  },

  'POST /api/user/getPartnerDetailData': {
    standsFor: [calls.getPartnerDetails],
    async answer({ api, sent }) {
      return {
        user: writePartner(await api.call(calls.getPartnerDetails, { params: sent.id('partnerId') })),
      };
    },
  },

  'POST /api/user/setUserData': {
    standsFor: [calls.createPartner],
    answer: ({ api, sent }) =>
      api.call(calls.createPartner, { body: { ...readPartner(sent), licences: readLicenceChanges(sent) } }),
  },

  'POST /api/user/editPartner': {
    standsFor: [calls.updatePartnerDetails],
    async answer({ api, sent, user }) {
      const { id } = sent.idOr(user.partnerId, 'id', 'partnerId', 'partner_id');
      for (const name of ['partnerId', 'partner_id']) checkClaim(sent, name, id);
      const stored = await api.call(calls.getPartnerDetails, { params: { id } });
      await api.call(calls.updatePartnerDetails, { params: stored, body: readPartner(sent, stored) });
    },
  },

  'POST /api/user/editPartnerData': {
    standsFor: [calls.updatePartner],
    async answer({ api, sent }) {
      const stored = await api.call(calls.getPartnerDetails, { params: sent.id('id') });
      const body = {
        ...readPartner(sent, stored),
        licenceChanges: readLicenceChanges(sent, stored.licences),
        licenceTotals: readLicenceTotals(sent),
      };
      await api.call(calls.updatePartner, { params: stored, body });
    },
  },
};
