import { apiKeyCalls } from '../../../contract/api-keys.ts';
import { type Route, route } from '../../platform/http/route.ts';
import { createApiKey, listApiKeys, revokeApiKey } from './operations.ts';

export const apiKeyRoutes: Route[] = [
  route(apiKeyCalls.listPartnerApiKeys, (context, { params, query }) =>
    listApiKeys(context, { partnerId: params.id }, query),
  ),
  route(apiKeyCalls.createPartnerApiKey, (context, { params, body }) =>
    createApiKey(context, { partnerId: params.id }, body),
  ),
  route(apiKeyCalls.listCustomerApiKeys, (context, { params, query }) =>
    listApiKeys(context, { customerId: params.id }, query),
  ),
  route(apiKeyCalls.createCustomerApiKey, (context, { params, body }) =>
    createApiKey(context, { customerId: params.id }, body),
  ),
  route(apiKeyCalls.revokeApiKey, (context, { params }) => revokeApiKey(context, params.id)),
];
