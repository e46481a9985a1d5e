import { fileCalls } from '../../../contract/files.ts';
import { sittingCalls } from '../../../contract/sittings.ts';
import { type Route, route } from '../../platform/http/route.ts';
import { getExamLogo, getExamTest } from './exam-link.ts';
import { finishPart, getExamGuide, getResultCard, startPart } from './operations.ts';
import { getExamSession, saveExamProfile } from './profile.ts';
import { saveAnswers } from './save-answers.ts';
import { examSignIn, examSignOut } from './sign-in.ts';
import { getTimeLeft, timeOutPart } from './time-outs.ts';

export const sittingRoutes: Route[] = [
  route(sittingCalls.getExamTest, (context, { params }) => getExamTest(context, params.key)),

  route(sittingCalls.examSignIn, async (context, { body, credentials }) => {
    const { token, parts, ...grant } = await examSignIn(context, body);
    // A recruiter who hands over their own device must not hand over their sign-in.
    credentials.clear('staff');
    return { token: credentials.grant({ testKey: body.key }, token, grant), parts };
  }),

  route(sittingCalls.examSignOut, async (context, { credentials }) => {
    credentials.clear(credentials.examRealm);
    await examSignOut(context);
  }),

  route(sittingCalls.getExamSession, getExamSession),
  route(sittingCalls.saveExamProfile, (context, { body }) => saveExamProfile(context, body)),
  route(sittingCalls.getExamGuide, (context, { params }) => getExamGuide(context, params.id)),
  route(sittingCalls.startPart, (context, { params }) => startPart(context, params.id)),
  route(sittingCalls.saveAnswers, (context, { params, body }) => saveAnswers(context, params.id, body)),
  route(sittingCalls.getTimeLeft, (context, { params }) => getTimeLeft(context, params.id)),
  route(sittingCalls.timeOutPart, (context, { params }) => timeOutPart(context, params.id)),

  route(sittingCalls.finishPart, async (context, { params, body }) => {
    await finishPart(context, params.id, body);
    return { status: 'finished' as const };
  }),

  route(sittingCalls.getResultCard, (context, { params }) => getResultCard(context, params.id)),
  route(fileCalls.getExamLogo, (context, { params }) => getExamLogo(context, params.key)),
];
