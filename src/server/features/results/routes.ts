import { examineeEditCalls } from '../../../contract/examinee-edits.ts';
import { examineeCalls } from '../../../contract/examinees.ts';
import { type Route, route } from '../../platform/http/route.ts';
import { changeExaminees, listExamineeIds, reviewExaminees } from './bulk.ts';
import { getExaminee, listExaminees, listMeasures } from './operations.ts';

export const resultRoutes: Route[] = [
  route(examineeCalls.listExaminees, (context, { params, query }) =>
    listExaminees(context, params.id, query),
  ),
  route(examineeCalls.listMeasures, (context, { params }) => listMeasures(context, params.id)),
  route(examineeCalls.getExaminee, (context, { params }) => getExaminee(context, params.id)),
  route(examineeEditCalls.listExamineeIds, (context, { params, query }) =>
    listExamineeIds(context, params.id, query),
  ),
  route(examineeEditCalls.reviewExaminees, (context, { params, body }) =>
    reviewExaminees(context, params.id, body.examineeIds),
  ),
  route(examineeEditCalls.changeExaminees, (context, { params, body }) =>
    changeExaminees(context, params.id, body),
  ),
];
