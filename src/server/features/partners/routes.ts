import { partnerCalls } from '../../../contract/partners.ts';
import { type Route, route } from '../../platform/http/route.ts';
import {
  createPartner,
  editPartner,
  getPartner,
  getPartnerDetails,
  listElements,
  listPartners,
} from './operations.ts';

export const partnerRoutes: Route[] = [
  route(partnerCalls.listPartners, (context, { query }) => listPartners(context, query)),
  route(partnerCalls.createPartner, (context, { body }) => createPartner(context, body)),
  route(partnerCalls.getPartner, (context, { params }) => getPartner(context, params.id)),
  route(partnerCalls.getPartnerDetails, (context, { params }) => getPartnerDetails(context, params.id)),
  route(partnerCalls.updatePartner, (context, { params, body }) => editPartner(context, params.id, body)),
  route(partnerCalls.updatePartnerDetails, (context, { params, body }) =>
    editPartner(context, params.id, body),
  ),
  route(partnerCalls.listElements, listElements),
];
