import { customerCalls } from '../../../contract/customers.ts';
import { type Route, route } from '../../platform/http/route.ts';
import {
  createCustomer,
  editCustomer,
  getCustomer,
  getCustomerDetails,
  listCustomers,
  lookUpPostcode,
  removeCustomer,
} from './operations.ts';

export const customerRoutes: Route[] = [
  route(customerCalls.listCustomers, (context, { params, query }) =>
    listCustomers(context, params.id, query),
  ),
  route(customerCalls.createCustomer, (context, { params, body }) =>
    createCustomer(context, params.id, body),
  ),
  route(customerCalls.getCustomer, (context, { params }) => getCustomer(context, params.id)),
  route(customerCalls.getCustomerDetails, (context, { params }) => getCustomerDetails(context, params.id)),
  route(customerCalls.updateCustomer, (context, { params, body }) => editCustomer(context, params.id, body)),
  route(customerCalls.deleteCustomer, (context, { params }) => removeCustomer(context, params.id)),
  route(customerCalls.lookUpPostcode, (_, { query }) => lookUpPostcode(query.postcode)),
];
