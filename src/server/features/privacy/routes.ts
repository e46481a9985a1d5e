import { privacyCalls as calls } from '../../../contract/privacy.ts';
import { type Route, route } from '../../platform/http/route.ts';
import { eraseExaminee } from './erasure.ts';
import { exportPersonalData } from './personal-data.ts';
import { getRetention, setRetention } from './retention.ts';

export const privacyRoutes: Route[] = [
  route(calls.exportPersonalData, (context, { params }) => exportPersonalData(context, params.id)),
  route(calls.eraseExaminee, (context, { params, body }) => eraseExaminee(context, params.id, body)),
  route(calls.getRetention, (context, { params }) => getRetention(context, params.id)),
  route(calls.setRetention, (context, { params, body }) => setRetention(context, params.id, body)),
];
