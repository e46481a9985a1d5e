import { fileCalls } from '../../../contract/files.ts';
import { type Route, route } from '../../platform/http/route.ts';
import { attach, deleteAttachment, downloadAttachment, listAttachments } from './attachments.ts';
import { getLogo, getLogoPicture, previewLogo, removeLogo, setLogo } from './logos.ts';

export const fileRoutes: Route[] = [
  route(fileCalls.listPartnerAttachments, (context, { params, query }) =>
    listAttachments(context, { partnerId: params.id }, query),
  ),
  route(fileCalls.attachToPartner, (context, { params, file }) =>
    attach(context, { partnerId: params.id }, file),
  ),
  route(fileCalls.listCustomerAttachments, (context, { params, query }) =>
    listAttachments(context, { customerId: params.id }, query),
  ),
  route(fileCalls.attachToCustomer, (context, { params, file }) =>
    attach(context, { customerId: params.id }, file),
  ),
  route(fileCalls.downloadAttachment, (context, { params }) => downloadAttachment(context, params.id)),
  route(fileCalls.deleteAttachment, (context, { params }) => deleteAttachment(context, params.id)),

  route(fileCalls.previewLogo, (context, { file }) => previewLogo(context, file)),
  route(fileCalls.getPartnerLogo, (context, { params }) => getLogo(context, { partnerId: params.id })),
  route(fileCalls.setPartnerLogo, (context, { params, file }) =>
    setLogo(context, { partnerId: params.id }, file),
  ),
  route(fileCalls.removePartnerLogo, (context, { params }) => removeLogo(context, { partnerId: params.id })),
  route(fileCalls.getCustomerLogo, (context, { params }) => getLogo(context, { customerId: params.id })),
  route(fileCalls.setCustomerLogo, (context, { params, file }) =>
    setLogo(context, { customerId: params.id }, file),
  ),
  route(fileCalls.removeCustomerLogo, (context, { params }) =>
    removeLogo(context, { customerId: params.id }),
  ),
  route(fileCalls.getLogoPicture, (context, { params }) => getLogoPicture(context, params.id)),
];
