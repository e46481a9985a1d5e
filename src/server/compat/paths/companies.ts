import { calls } from '../../../contract/calls.ts';
import { loginId as loginIdField } from '../../../contract/credentials.ts';
import type { Aliases } from '../alias.ts';
import { type Api, wholeList } from '../api.ts';
import { checkOwnerId, loadCustomer } from '../owner-ids.ts';
import { readCustomer, readPartner, writeCustomer, writePartner } from './company-fields.ts';
import { readLogo } from './files.ts';
import { readLicences } from './licences.ts';

/** Gives `success` if the login ID is taken. `editId` exempts an admin's account, or a company's first owner. */
async function checkLoginId(api: Api, loginId: string | undefined, editId?: string): Promise<'success' | ''> {
  const isTakenBesides = async (exceptAccountId?: string): Promise<boolean> =>
    (await api.call(calls.checkLoginId, { query: { loginId, exceptAccountId } })).isTaken;

  if (!loginIdField.safeParse(loginId).success || !(await isTakenBesides(editId))) return '';
  if (!editId) return 'success';
  const params = { id: editId };
  const company =
    (await api.find(calls.getCustomerDetails, { params })) ??
    (await api.find(calls.getPartnerDetails, { params }));
  return company && !(await isTakenBesides(company.owner.id)) ? '' : 'success';
}

export const companyAliases: Aliases = {
  'GET /api/user/checkLoginID': {
    standsFor: [calls.checkLoginId],
    handle: ({ api, sent }) => checkLoginId(api, sent.text('loginid'), sent.optionalId('editid')),
  },

  // The specification calls a login ID `email` too. Mail addresses may be shared, so none is ever taken.
  'GET /api/user/checkEmail': {
    standsFor: [calls.checkLoginId],
    handle: ({ api, sent }) => checkLoginId(api, sent.text('email')),
  },

  'POST /api/user/getPartnerDetail': {
    standsFor: [calls.getPartner, calls.getCustomer],
    async handle({ api, sent, user }) {
      const params = sent.id('partnerId');
      if (sent.text('type') !== 'customer') {
        const { id, name, systemName } = await api.call(calls.getPartner, { params });
        return { user: { id, type: 'partner', name, system_name: systemName } };
      }
      const { id, name, partnerId } = await api.call(calls.getCustomer, { params });
      // A customer may not read its partner, but its own sign-in has the same system name.
      const { systemName } = (await api.find(calls.getPartner, { params: { id: partnerId } })) ?? user;
      return { user: { id, type: 'customer', name, system_name: systemName, partner_id: partnerId } };
    },
  },

  'POST /api/user/getPartnerid': {
    standsFor: [calls.getPartner, calls.getCustomer],
    async handle({ api, sent }) {
      const params = sent.id('id');
      if (sent.text('type') === 'partner')
        return { partner_id: (await api.call(calls.getPartner, { params })).id };
      return { partner_id: (await api.call(calls.getCustomer, { params })).partnerId };
    },
  },

  'POST /api/user/getUserData': {
    standsFor: [calls.getPartnerDetails, calls.getCustomerDetails],
    async handle({ api, sent }) {
      const params = sent.id('id');
      const customer = await api.find(calls.getCustomerDetails, { params });
      if (!customer) return writePartner(await api.call(calls.getPartnerDetails, { params }));
      return writeCustomer(customer, (await api.call(calls.getCustomerLogo, { params })).url);
    },
  },

  'POST /api/user/getPartner': {
    standsFor: [calls.listPartners],
    async handle({ api }) {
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
    async handle({ api, sent }) {
      return {
        user: writePartner(await api.call(calls.getPartnerDetails, { params: sent.id('partnerId') })),
      };
    },
  },

  'POST /api/user/setUserData': {
    standsFor: [calls.createPartner],
    handle({ api, sent }) {
      const body = { ...readPartner(sent), licences: readLicences(sent, []).licenceChanges };
      return api.call(calls.createPartner, { body });
    },
  },

  'POST /api/user/editPartner': {
    standsFor: [calls.updatePartnerDetails],
    async handle({ api, sent, user }) {
      const { id } = sent.id('id', user.partnerId);
      checkOwnerId(sent, 'partner_id', id);
      const stored = await api.call(calls.getPartnerDetails, { params: { id } });
      await api.call(calls.updatePartnerDetails, { params: stored, body: readPartner(sent, stored) });
    },
  },

  'POST /api/user/editPartnerData': {
    standsFor: [calls.updatePartner],
    async handle({ api, sent }) {
      const stored = await api.call(calls.getPartnerDetails, { params: sent.id('id') });
      const body = { ...readPartner(sent, stored), ...readLicences(sent, stored.licences) };
      await api.call(calls.updatePartner, { params: stored, body });
    },
  },

  'POST /api/user/getCustomerList': {
    standsFor: [calls.listCustomers],
    async handle({ api, sent }) {
      const customers = await api.all(calls.listCustomers, { params: sent.id('partner_id') });
      const rows = customers.map(({ id, name, reservedCount, finishedCount, remainingCount }) => ({
        id,
        name,
        count: reservedCount,
        syori: finishedCount,
        zan: remainingCount,
      }));
      return wholeList(rows);
    },
  },

  'POST /api/user/getCustomerEdit': {
    standsFor: [calls.getCustomerDetails],
    async handle(context) {
      const { api, sent } = context;
      const params = await loadCustomer(context, sent.id('edit_id'));
      const logo = await api.call(calls.getCustomerLogo, { params });
      return writeCustomer(await api.call(calls.getCustomerDetails, { params }), logo.url);
    },
  },

  'POST /api/user/setCustomerAdd': {
    standsFor: [calls.createCustomer],
    async handle({ api, sent }) {
      const params = sent.id('partner_id');
      const file = readLogo(sent, 'logoImagePath');
      // The preview refuses a bad picture before the customer is created.
      if (file) await api.call(calls.previewLogo, { file });
      const created = await api.call(calls.createCustomer, { params, body: readCustomer(sent) });
      if (file) await api.call(calls.setCustomerLogo, { params: created, file });
      return created;
    },
  },

  'POST /api/user/customerEdit': {
    standsFor: [calls.updateCustomer],
    async handle(context) {
      const { api, sent } = context;
      const params = await loadCustomer(context, sent.id('edit_id', sent.optionalId('id')));
      const file = readLogo(sent, 'logoImagePath', (await api.call(calls.getCustomerLogo, { params })).url);
      if (file) await api.call(calls.previewLogo, { file });
      const stored = await api.call(calls.getCustomerDetails, { params });
      await api.call(calls.updateCustomer, { params, body: readCustomer(sent, stored) });
      if (file) await api.call(calls.setCustomerLogo, { params, file });
    },
  },
};
