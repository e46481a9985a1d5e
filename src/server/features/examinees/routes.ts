import { examineeEditCalls } from '../../../contract/examinee-edits.ts';
import { examineeCalls } from '../../../contract/examinees.ts';
import { type Route, route } from '../../platform/http/route.ts';
import { addExaminee, getExamineeDetails, updateExaminee } from './edit.ts';
import { searchExaminees } from './search.ts';

export const examineeRoutes: Route[] = [
  route(examineeCalls.searchExaminees, (context, { query }) => searchExaminees(context, query)),
  route(examineeEditCalls.addExaminee, (context, { params, body }) => addExaminee(context, params.id, body)),
  route(examineeEditCalls.getExamineeDetails, (context, { params }) =>
    getExamineeDetails(context, params.id),
  ),
  route(examineeEditCalls.updateExaminee, (context, { params, body }) =>
    updateExaminee(context, params.id, body),
  ),
];
