import type {
  analysisCalls,
  FairnessCheck,
  InstrumentStatistics,
  WeightProposal,
} from '../../../contract/analysis.ts';
import { invalidField, Problem } from '../../../contract/problems.ts';
import { formatOf } from '../../../domain/formats/formats.ts';
import { givesStandardScores } from '../../../domain/scoring/measures.ts';
import { analysedMeasures, type RawScores } from '../../../domain/statistics/group-measures.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Body, Query } from '../../platform/http/route.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import { findPack } from '../instruments/queries.ts';
import { aboutTest } from '../tests/operations.ts';
import { findTestPart } from '../tests/parts.ts';
import { answerPages, scorePages, scoringOf } from './people.ts';
import { listSourceParts } from './queries.ts';

type Calls = typeof analysisCalls;

export async function proposeWeights(
  context: StaffContext,
  testId: string,
  { code, examineeIds }: Body<Calls['proposeWeights']>,
): Promise<WeightProposal> {
  const { test, part } = await context.transaction((tx) => findTestPart(tx, testId, code));
  if (!givesStandardScores(part)) throw new Problem('standard_scores_needed');

  async function* pages(): AsyncGenerator<{ isChosen: boolean; raw: RawScores }[]> {
    const unseen = new Set(examineeIds);
    for await (const page of scorePages(context, part)) {
      yield page.map(({ seatId, raw }) => ({ isChosen: unseen.delete(seatId), raw }));
    }
    if (unseen.size === 0) return;
    const message = `選んだ人のうち${unseen.size}名には、この検査の「${code}」の得点がありません。選択から外してください。`;
    throw invalidField('examineeIds', message);
  }
  const outcome = await context.threads.compute('studyWeights', scoringOf(part), pages());
  if (!outcome.ok) throw new Problem('proposal_refused', { reason: outcome.message });

  // The log names no examinee, because being chosen as a good performer is a judgement of that person.
  await context.transaction((tx) => context.audit(tx, { ...aboutTest(test), fields: [code] }));
  return outcome.study;
}

export async function checkFairness(
  context: StaffContext,
  testId: string,
  { code, measure, cutoff }: Query<Calls['checkFairness']>,
): Promise<FairnessCheck> {
  const { test, part } = await context.transaction((tx) => findTestPart(tx, testId, code));
  const keys = analysedMeasures(part).map(({ key }) => key);
  const measureIndex = keys.indexOf(measure);
  if (measureIndex < 0) {
    throw invalidField('measure', `得点「${measure}」はありません。${keys.join('、')} から選んでください。`);
  }

  const settings = { scoring: scoringOf(part), cutoff: { measureIndex, value: cutoff } };
  const fairness = await context.threads.compute('studyFairness', settings, scorePages(context, part));
  await context.transaction((tx) => context.audit(tx, { ...aboutTest(test), fields: [measure] }));
  return fairness;
}

export async function getInstrumentStatistics(
  context: StaffContext,
  id: string,
): Promise<InstrumentStatistics> {
  const pack = orNotFound(await context.transaction((tx) => findPack(tx, id)));
  const parts = await context.transaction((tx) => listSourceParts(tx, id, {}));
  const sources = parts.map((part) => ({ ...part, needsResearchConsent: true }));
  const tally = { size: 0, isCapped: false };
  const studies = await context.threads.compute('studyScales', pack, answerPages(context, sources, tally));
  await context.transaction((tx) => context.audit(tx, { targetId: id, fields: [pack.code] }));

  const wordings = new Map(pack.items.map((item) => [item.id, formatOf(item).wordingOf(item)]));
  const scales = pack.scales.map(({ id, name }) => {
    const study = orNotFound(studies[id]);
    const items = study.items.map((item) => ({ ...item, text: wordings.get(item.item) ?? '' }));
    return { ...study, id, name, items };
  });
  return { ...tally, scales };
}
