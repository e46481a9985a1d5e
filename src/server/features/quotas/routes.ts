import { quotaCalls as calls } from '../../../contract/quotas.ts';
import { type Route, route } from '../../platform/http/route.ts';
import { getQuotas, listQuotas, setQuotas } from './operations.ts';

export const quotaRoutes: Route[] = [
  route(calls.listQuotas, (context, { query }) => listQuotas(context, query)),
  route(calls.getPartnerQuotas, (context, { params }) => getQuotas(context, { partnerId: params.id })),
  route(calls.setPartnerQuotas, (context, { params, body }) =>
    setQuotas(context, { partnerId: params.id }, body),
  ),
  route(calls.getCustomerQuotas, (context, { params }) => getQuotas(context, { customerId: params.id })),
  route(calls.setCustomerQuotas, (context, { params, body }) =>
    setQuotas(context, { customerId: params.id }, body),
  ),
];
