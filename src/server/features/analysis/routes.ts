import { analysisCalls as calls } from '../../../contract/analysis.ts';
import { weightCalls } from '../../../contract/weights.ts';
import { type Route, route } from '../../platform/http/route.ts';
import { compareGroups } from './groups.ts';
import { listJobScores } from './job-scores.ts';
import { checkFairness, getInstrumentStatistics, proposeWeights } from './studies.ts';
import { compareCandidates, getTrend, getYardstick, listAnalysedTests } from './trend.ts';

export const analysisRoutes: Route[] = [
  route(calls.listAnalysedTests, (context, { params }) => listAnalysedTests(context, params.id)),
  route(calls.getYardstick, (context, { params, query }) => getYardstick(context, params.id, query.code)),
  route(calls.getTrend, (context, { params, query }) => getTrend(context, params.id, query)),
  route(calls.compareGroups, (context, { params, query }) => compareGroups(context, params.id, query)),
  route(calls.compareCandidates, (context, { params, query }) =>
    compareCandidates(context, params.id, query),
  ),
  route(calls.proposeWeights, (context, { params, body }) => proposeWeights(context, params.id, body)),
  route(calls.checkFairness, (context, { params, query }) => checkFairness(context, params.id, query)),
  route(calls.getInstrumentStatistics, (context, { params }) => getInstrumentStatistics(context, params.id)),
  route(weightCalls.listJobScores, (context, { params }) => listJobScores(context, params.id)),
];
