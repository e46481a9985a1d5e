import { instrumentCalls } from '../../../contract/instruments.ts';
import { testCalls } from '../../../contract/tests.ts';
import { weightCalls } from '../../../contract/weights.ts';
import { type Route, route } from '../../platform/http/route.ts';
import { getWeightElements, listInstruments, listWeightScales } from './form-options.ts';
import { getTest, listDeletedTests, listTests, setTestVisibility } from './operations.ts';
import { getAllowance, setAllowance } from './reservations.ts';
import { createTest, editTest } from './settings.ts';

export const testRoutes: Route[] = [
  route(testCalls.listTests, (context, { params, query }) => listTests(context, params.id, query)),
  route(testCalls.createTest, (context, { params, body }) => createTest(context, params.id, body)),
  route(testCalls.getTest, (context, { params }) => getTest(context, params.id)),
  route(testCalls.setTestVisibility, (context, { params, body }) =>
    setTestVisibility(context, params.id, body.isVisible),
  ),
  route(testCalls.updateTest, (context, { params, body }) => editTest(context, params.id, body)),
  route(testCalls.listDeletedTests, (context, { params, query }) =>
    listDeletedTests(context, params.id, query),
  ),
  route(testCalls.getAllowance, (context, { params }) => getAllowance(context, params.id)),
  route(testCalls.setAllowance, (context, { params, body }) => setAllowance(context, params.id, body)),
  route(instrumentCalls.listInstruments, (context, { query }) => listInstruments(context, query)),
  route(weightCalls.listWeightScales, (context, { params, query }) =>
    listWeightScales(context, params.id, query),
  ),
  route(weightCalls.getWeightElements, (context, { params, query }) =>
    getWeightElements(context, params.id, query),
  ),
];
