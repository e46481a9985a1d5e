import type {
  AnalysedTest,
  analysisCalls,
  Candidate,
  GroupTrend,
  PartScoring,
} from '../../../contract/analysis.ts';
import { invalidField, Problem } from '../../../contract/problems.ts';
import { behaviourValueCode } from '../../../domain/instruments/elements.ts';
import { givesPriorities } from '../../../domain/models/models.ts';
import { givesStandardScores } from '../../../domain/scoring/measures.ts';
import { normLabel } from '../../../domain/scoring/norm.ts';
import { takesMasters } from '../../../domain/scoring/weight-elements.ts';
import {
  axisOf,
  groupMeasures,
  type RawScores,
  totalMeasure,
} from '../../../domain/statistics/group-measures.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import type { Query } from '../../platform/http/route.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import { findCustomer } from '../companies/queries.ts';
import { findNewestPack, packInUse } from '../instruments/queries.ts';
import { readExaminee } from '../results/operations.ts';
import { aboutTest } from '../tests/operations.ts';
import { findTestPart, loadParts, type Part, type TestPart } from '../tests/parts.ts';
import { findTest } from '../tests/queries.ts';
import { scorePages, scoringOf } from './people.ts';
import { listCustomerParts } from './queries.ts';

type Calls = typeof analysisCalls;

export function listAnalysedTests(
  context: StaffContext,
  customerId: string,
): Promise<{ items: AnalysedTest[] }> {
  return context.transaction(async (tx) => {
    orNotFound(await findCustomer(tx, customerId));
    const tests = new Map<string, AnalysedTest>();
    for (const { testId, testName, ...part } of await listCustomerParts(tx, customerId)) {
      const test = tests.get(testId) ?? { id: testId, name: testName, parts: [] };
      const { code, name } = await packInUse(tx, part.versionId);
      test.parts.push({ ...part, code, name });
      tests.set(testId, test);
    }
    return { items: [...tests.values()] };
  });
}

export function getYardstick(context: StaffContext, testId: string, code: string): Promise<PartScoring> {
  return context.transaction(async (tx) => {
    const { part } = await findTestPart(tx, testId, code);
    const behaviourValuePack = await findNewestPack(tx, behaviourValueCode);
    return {
      normLabel: normLabel(part.pack, part.norm),
      isRaw: !givesStandardScores(part),
      showsPriorities: givesPriorities(part.pack),
      isSample: part.pack.isSample,
      notForSelection: part.pack.notForSelection,
      axis: axisOf(part),
      measures: groupMeasures(part).map(({ key, label }) => ({ key, label })),
      total: totalMeasure(part),
      takesMasters: takesMasters(part.pack, behaviourValuePack),
    };
  });
}

/** Finds another test's part of the same version. Another version asks other questions, so its scores do not compare. */
async function findComparable(tx: Sql, testId: string, first: Part): Promise<TestPart> {
  const test = orNotFound(await findTest(tx, testId));
  const part = (await loadParts(tx, testId)).find(({ instrumentId }) => instrumentId === first.instrumentId);
  if (!part || part.id === first.id || test.customerId !== first.customerId) {
    throw new Problem('tests_not_comparable');
  }
  return { test, part };
}

export async function getTrend(
  context: StaffContext,
  testId: string,
  { code, against }: Query<Calls['getTrend']>,
): Promise<GroupTrend> {
  const first = await context.transaction((tx) => findTestPart(tx, testId, code));
  const others = against ? [await context.transaction((tx) => findComparable(tx, against, first.part))] : [];
  const groups = [first, ...others].map((each) => ({ ...each, size: 0, flaggedCount: 0 }));

  async function* pages(): AsyncGenerator<{ group: number; raw: RawScores }[]> {
    for (const [index, group] of groups.entries()) {
      for await (const page of scorePages(context, group.part)) {
        group.size += page.length;
        group.flaggedCount += page.filter(({ isFlagged }) => isFlagged).length;
        yield page.map(({ raw }) => ({ group: index, raw }));
      }
      if (group.size === 0) throw new Problem('nobody_scored', { testName: group.test.name });
    }
  }
  const trend = await context.threads.compute('trend', scoringOf(first.part), pages());

  await context.transaction(async (tx) => {
    for (const { test } of groups) await context.audit(tx, { ...aboutTest(test), fields: [code] });
  });
  return {
    ...trend,
    groups: groups.map(({ test, size, flaggedCount }) => ({ testName: test.name, size, flaggedCount })),
    isRescaled: others.some(({ part }) => part.normId !== first.part.normId),
  };
}

async function readCandidate(tx: Sql, testId: string, code: string, id: string): Promise<Candidate> {
  const { test, examinee, results } = await readExaminee(tx, id);
  if (test.id !== testId) throw new Problem('not_found');
  const result = results.find((each) => each.code === code);
  if (!result) {
    const message = `受検者ID ${examinee.loginId} には「${code}」の得点がありません。選択から外してください。`;
    throw invalidField('examineeIds', message);
  }
  const { normLabel, assessment, isErrorAssumed, flags, scales } = result.profile;
  const { loginId, name } = examinee;
  const { fit, fitBand } = assessment;
  const { isTimedOut } = result;
  return { id, loginId, name, normLabel, fit, fitBand, isErrorAssumed, isTimedOut, flags, scales };
}

export function compareCandidates(
  context: StaffContext,
  testId: string,
  { code, examineeIds }: Query<Calls['compareCandidates']>,
): Promise<{ items: Candidate[] }> {
  return context.transaction(async (tx) => {
    const { test } = await findTestPart(tx, testId, code);
    const items: Candidate[] = [];
    for (const id of examineeIds) items.push(await readCandidate(tx, test.id, code, id));
    await context.audit(tx, { ...aboutTest(test), seatIds: examineeIds, fields: [code] });
    return { items };
  });
}
