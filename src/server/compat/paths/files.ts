import { urlOf } from '../../../contract/call.ts';
import { calls } from '../../../contract/calls.ts';
import { Problem } from '../../../contract/problems.ts';
import type { AliasContext, Aliases } from '../alias.ts';
import { writeTime } from '../fields.ts';
import { loadCustomer } from '../owner-ids.ts';
import type { Payload } from '../payload.ts';

/** Loads the customer whose files are meant. Without `customer_id`, the partner's files are meant. */
async function optionalCustomer(context: AliasContext): Promise<{ id: string } | undefined> {
  const id = context.sent.optionalId('customer_id');
  return id ? loadCustomer(context, { id }) : undefined;
}

const dataAddress = /^data:image\/\w+;base64,/;

/**
 * Reads a new logo from its path, which is a `data:` address because `/api/user/upload` names no company to store
 * a picture for. A blank path, or the current logo's, gives undefined.
 */
export function readLogo(sent: Payload, name: string, currentPath?: string | null): File | undefined {
  const path = sent.text(name);
  if (!path || path === currentPath) return undefined;
  if (!dataAddress.test(path)) throw new Problem('image_invalid');
  return new File([Buffer.from(path.replace(dataAddress, ''), 'base64')], 'logo');
}

export const fileAliases: Aliases = {
  'POST /api/user/fileupload': {
    standsFor: [calls.attachToPartner, calls.attachToCustomer],
    fileField: 'file',
    async handle(context) {
      const { api, sent } = context;
      const customer = await optionalCustomer(context);
      const file = sent.file('file');
      return customer
        ? api.call(calls.attachToCustomer, { params: customer, file })
        : api.call(calls.attachToPartner, { params: sent.id('partner_id'), file });
    },
  },

  'POST /api/fileupload/list': {
    standsFor: [calls.listPartnerAttachments, calls.listCustomerAttachments],
    async handle(context) {
      const { api, sent } = context;
      const customer = await optionalCustomer(context);
      const attachments = customer
        ? await api.all(calls.listCustomerAttachments, { params: customer })
        : await api.all(calls.listPartnerAttachments, { params: sent.id('partner_id') });
      return attachments.map(({ id, createdAt, name, size, openedAt }) => ({
        id,
        date: writeTime(createdAt),
        filename: name,
        filepath: urlOf(calls.downloadAttachment, { params: { id } }),
        size,
        openflag: Number(openedAt !== null),
      }));
    },
  },

  // A file counts as opened only when the receiving company downloads it, so this alias downloads it.
  'POST /api/fileupload/openFlag': {
    standsFor: [calls.downloadAttachment],
    async handle({ api, sent }) {
      await api.download(calls.downloadAttachment, { params: sent.id('id') });
    },
  },

  'POST /api/fileupload/deleteStatus': {
    standsFor: [calls.deleteAttachment],
    handle: ({ api, sent }) => api.call(calls.deleteAttachment, { params: sent.id('id') }),
  },

  'POST /api/user/upload': {
    standsFor: [calls.previewLogo],
    fileField: 'photo',
    handle: async ({ api, sent }) => (await api.call(calls.previewLogo, { file: sent.file('photo') })).url,
  },

  'POST /api/user/getUserPdfLogo': {
    standsFor: [calls.getPartnerLogo],
    async handle({ api, sent }) {
      return { pdfImagePath: (await api.call(calls.getPartnerLogo, { params: sent.id('partnerId') })).url };
    },
  },

  'POST /api/user/editUserPdfLogo': {
    standsFor: [calls.setPartnerLogo],
    async handle({ api, sent }) {
      const params = sent.id('partnerId');
      const current = await api.call(calls.getPartnerLogo, { params });
      if (!sent.text('pdfImagePath')) throw new Problem('image_missing');
      const file = readLogo(sent, 'pdfImagePath', current.url);
      const logo = file ? await api.call(calls.setPartnerLogo, { params, file }) : current;
      return { pdfImagePath: logo.url };
    },
  },
};
