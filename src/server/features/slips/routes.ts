import { slipCalls } from '../../../contract/slips.ts';
import { type Route, route } from '../../platform/http/route.ts';
import { getSlips, issueLinks, reissueIds } from './operations.ts';

export const slipRoutes: Route[] = [
  route(slipCalls.getSlips, (context, { params, query }) => getSlips(context, params.id, query)),
  route(slipCalls.issueLinks, (context, { params, body }) => issueLinks(context, params.id, body)),
  route(slipCalls.reissueIds, (context, { params, body }) => reissueIds(context, params.id, body)),
];
