import { z } from 'zod';
import { defineCalls, type UploadRules } from './call.ts';
import { created } from './fields.ts';
import { pageOf, pagingFields, sortFields } from './paging.ts';
import { megabytes } from './upload.ts';

const attachmentUpload = { maxBytes: megabytes(20) } satisfies UploadRules;

const logoUpload = {
  maxBytes: megabytes(5),
  whenMissing: 'image_missing',
  whenBroken: 'image_invalid',
} satisfies UploadRules;

const attachment = z.object({
  id: z.string(),
  name: z.string(),
  size: z.number(),
  createdAt: z.string(),
  /** The company that sent it, or null for the admin's file to a partner. */
  senderName: z.string().nullable(),
  /** When the receiving company first downloaded it. */
  openedAt: z.string().nullable(),
  /** Whether the caller belongs to the receiving company. */
  isForCaller: z.boolean(),
  canDelete: z.boolean(),
});

export type Attachment = z.output<typeof attachment>;

export const attachmentSorts = ['createdAt', 'name', 'openedAt', 'size'] as const;

const listFields = { ...pagingFields, ...sortFields(attachmentSorts) };

/** The picture's address, or null without a logo. A new logo has a new address. */
const logo = z.object({ url: z.string().nullable() });

export const fileCalls = defineCalls({
  listPartnerAttachments: {
    summary: 'The files sent to a partner, by the admin and by its customers',
    method: 'GET',
    path: '/partners/:id/attachments',
    access: 'partnerFiles.manage',
    audit: null,
    query: z.object({ ...listFields, from: z.enum(['admin', 'anyone']).default('anyone') }),
    output: pageOf(attachment),
  },
  attachToPartner: {
    summary: 'Send a file to a partner',
    method: 'POST',
    path: '/partners/:id/attachments',
    access: 'partners.manage',
    audit: 'attachment.uploaded',
    upload: attachmentUpload,
    output: created,
    status: 201,
  },
  listCustomerAttachments: {
    summary: 'The files between a customer and its partner, in both directions',
    method: 'GET',
    path: '/customers/:id/attachments',
    access: 'files.read',
    audit: null,
    query: z.object(listFields),
    output: pageOf(attachment),
  },
  attachToCustomer: {
    summary: "Send a file to a customer or, from the customer's own account, to its partner",
    method: 'POST',
    path: '/customers/:id/attachments',
    access: 'files.upload',
    audit: 'attachment.uploaded',
    upload: attachmentUpload,
    output: created,
    status: 201,
  },
  downloadAttachment: {
    summary: 'The file. A download by the receiving company marks it as opened',
    method: 'GET',
    path: '/attachments/:id/file',
    access: 'files.read',
    audit: 'attachment.downloaded',
    output: 'file',
    work: 'light',
  },
  deleteAttachment: {
    summary: 'Delete a file that the caller or a company below it sent',
    method: 'DELETE',
    path: '/attachments/:id',
    access: 'files.upload',
    audit: 'attachment.deleted',
  },

  previewLogo: {
    summary: 'A picture as it would be kept for a logo, in a `data:` address. Nothing is stored',
    method: 'POST',
    path: '/logo-previews',
    access: 'partnerFiles.manage',
    audit: 'logo.previewed',
    isRepeatable: true,
    upload: logoUpload,
    output: z.object({ url: z.string() }),
    work: 'document',
  },
  getPartnerLogo: {
    summary: "The logo on a partner's PDFs",
    method: 'GET',
    path: '/partners/:id/logo',
    access: 'partnerFiles.manage',
    audit: null,
    output: logo,
  },
  setPartnerLogo: {
    summary: "Set or replace the logo on a partner's PDFs",
    method: 'PUT',
    path: '/partners/:id/logo',
    access: 'partnerFiles.manage',
    audit: 'logo.changed',
    upload: logoUpload,
    output: logo,
    work: 'document',
  },
  removePartnerLogo: {
    summary: "Remove the logo from a partner's PDFs",
    method: 'DELETE',
    path: '/partners/:id/logo',
    access: 'partnerFiles.manage',
    audit: 'logo.removed',
  },
  getCustomerLogo: {
    summary: "The logo on a customer's exam pages",
    method: 'GET',
    path: '/customers/:id/logo',
    access: 'customers.manage',
    audit: null,
    output: logo,
  },
  setCustomerLogo: {
    summary: "Set or replace the logo on a customer's exam pages",
    method: 'PUT',
    path: '/customers/:id/logo',
    access: 'customers.manage',
    audit: 'logo.changed',
    upload: logoUpload,
    output: logo,
    work: 'document',
  },
  removeCustomerLogo: {
    summary: "Remove the logo from a customer's exam pages",
    method: 'DELETE',
    path: '/customers/:id/logo',
    access: 'customers.manage',
    audit: 'logo.removed',
  },
  getLogoPicture: {
    summary: "A logo's picture, for staff",
    method: 'GET',
    path: '/logos/:id',
    access: 'partnerFiles.manage',
    audit: null,
    output: 'file',
    work: 'light',
  },
  getExamLogo: {
    summary: 'The picture of the logo on the pages of a test',
    method: 'GET',
    path: '/exam/tests/:key/logo',
    access: 'anyone',
    audit: null,
    output: 'file',
  },
});
