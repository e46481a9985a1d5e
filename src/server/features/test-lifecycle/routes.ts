import { testCalls } from '../../../contract/tests.ts';
import { type Route, route } from '../../platform/http/route.ts';
import { closeOutTest, deleteTest, reopenTest, restoreTest } from './operations.ts';

export const testLifecycleRoutes: Route[] = [
  route(testCalls.closeOutTest, (context, { params }) => closeOutTest(context, params.id)),
  route(testCalls.reopenTest, (context, { params }) => reopenTest(context, params.id)),
  route(testCalls.deleteTest, (context, { params, body }) => deleteTest(context, params.id, body.name)),
  route(testCalls.restoreTest, (context, { params }) => restoreTest(context, params.id)),
];
