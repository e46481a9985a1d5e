import { weightCalls } from '../../../contract/weights.ts';
import { type Route, route } from '../../platform/http/route.ts';
import { createWeights, deleteWeights, getWeights, listWeights, updateWeights } from './masters.ts';
import { downloadWeights, readWeightFile } from './weight-files.ts';

export const weightRoutes: Route[] = [
  route(weightCalls.listWeights, (context, { params, query }) => listWeights(context, params.id, query)),
  route(weightCalls.createWeights, (context, { params, body }) => createWeights(context, params.id, body)),
  route(weightCalls.getWeights, (context, { params }) => getWeights(context, params.id)),
  route(weightCalls.updateWeights, (context, { params, body }) => updateWeights(context, params.id, body)),
  route(weightCalls.deleteWeights, (context, { params }) => deleteWeights(context, params.id)),
  route(weightCalls.downloadWeights, (context, { params }) => downloadWeights(context, params.id)),
  route(weightCalls.readWeightFile, (context, { params, file }) =>
    readWeightFile(context, params.id, file.bytes),
  ),
];
