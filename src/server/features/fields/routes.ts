import { fieldCalls as calls } from '../../../contract/customer-fields.ts';
import { type Route, route } from '../../platform/http/route.ts';
import { getFields, setFields } from './definitions.ts';

export const fieldRoutes: Route[] = [
  route(calls.listFields, (context, { params }) => getFields(context, params.id)),
  route(calls.setFields, (context, { params, body }) => setFields(context, params.id, body)),
];
