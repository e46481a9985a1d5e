import { assistanceCalls as calls } from '../../../contract/assistance.ts';
import { type Route, route } from '../../platform/http/route.ts';
import { getAssistance } from './history.ts';
import { restartPart, withdrawRetake } from './restart.ts';
import { setExtraTime, setPersonalDeadline } from './time.ts';
import { resumeIdSignIn, unlockExaminee } from './unlock.ts';

export const assistanceRoutes: Route[] = [
  route(calls.getAssistance, (context, { params }) => getAssistance(context, params.id)),
  route(calls.setExtraTime, (context, { params, body }) => setExtraTime(context, params.id, body)),
  route(calls.setPersonalDeadline, (context, { params, body }) =>
    setPersonalDeadline(context, params.id, body),
  ),
  route(calls.unlockExaminee, (context, { params, body }) => unlockExaminee(context, params.id, body)),
  route(calls.resumeIdSignIn, (context, { params }) => resumeIdSignIn(context, params.id)),
  route(calls.resetSitting, (context, { params, body }) => restartPart(context, params.id, 'reset', body)),
  route(calls.grantRetake, (context, { params, body }) => restartPart(context, params.id, 'retake', body)),
  route(calls.withdrawRetake, (context, { params, body }) => withdrawRetake(context, params.id, body)),
];
