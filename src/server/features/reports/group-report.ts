import type { Reply } from '../../../contract/call.ts';
import { invalidField, Problem } from '../../../contract/problems.ts';
import { groupReportLifeMinutes, type reportCalls } from '../../../contract/reports.ts';
import { at } from '../../../domain/arrays.ts';
import { shownNames } from '../../../domain/examinees/person.ts';
import { groupObstacle, sizeObstacle } from '../../../domain/reports/group-rules.ts';
import type { Member } from '../../../domain/reports/group-view.ts';
import { toReportKey } from '../../../domain/reports/report-keys.ts';
import { findGroupLayout } from '../../../domain/reports/shared-reports.ts';
import { onPartNorm } from '../../../domain/scoring/score-sitting.ts';
import { defaultCutoff } from '../../../domain/statistics/fairness.ts';
import { analysedMeasures, groupMeasures } from '../../../domain/statistics/group-measures.ts';
import { minuteMs } from '../../../domain/time/durations.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import type { Download } from '../../platform/http/download.ts';
import type { Body } from '../../platform/http/route.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import { namedScorePages } from '../analysis/people.ts';
import type { NamedPerson } from '../analysis/queries.ts';
import { openFile, storeFile } from '../files/operations.ts';
import { findStoredFile } from '../files/queries.ts';
import { withChosenWeights } from '../tests/chosen-weights.ts';
import { aboutTest, lockLiveTest } from '../tests/operations.ts';
import { loadParts, type Part, partByCode } from '../tests/parts.ts';
import { findTest, type StoredTest } from '../tests/queries.ts';
import { checkOutput, recordOutput, requireOutputDay } from './output-rules.ts';
import { isAnyErased } from './queries.ts';
import { letterheadOf, toReportPart } from './report-content.ts';

type Calls = typeof reportCalls;

const purpose = 'groupReport';

async function weightedParts(
  context: StaffContext,
  tx: Sql,
  testId: string,
  weightId?: string,
): Promise<Part[]> {
  return withChosenWeights(context, tx, await loadParts(tx, testId), weightId, 'weights.chooseForPdf');
}

export function listCutoffMeasures(
  context: StaffContext,
  testId: string,
  weightId?: string,
): Promise<Reply<Calls['listCutoffMeasures']>> {
  return context.transaction(async (tx) => {
    orNotFound(await findTest(tx, testId));
    const items = (await weightedParts(context, tx, testId, weightId)).flatMap((part) =>
      analysedMeasures(part).map(({ key, label, axis }) => ({
        code: part.pack.code,
        key,
        label,
        defaultCutoff: defaultCutoff(axis),
      })),
    );
    return { items };
  });
}

type SeatedMember = Member & { seatId: string };

function toMember(part: Part, person: NamedPerson): SeatedMember {
  const { seatId, loginId, gender, isTimedOut, answers, draw } = person;
  const { raw, scores, consistency, ranking, flags } = onPartNorm(part, { answers, variants: draw }, person);
  const score = { raw, scores, consistency, ranking, flags };
  return { seatId, loginId, name: shownNames(person).name, gender, score, isTimedOut };
}

/** The people whom the analysis screens count, or those of them who were chosen. */
async function readMembers(context: StaffContext, part: Part, chosenIds?: string[]): Promise<SeatedMember[]> {
  const chosen = chosenIds && new Set(chosenIds.map((id) => id.toLowerCase()));
  const members: SeatedMember[] = [];
  for await (const page of namedScorePages(context, part)) {
    const people = page.filter(({ seatId }) => chosen?.has(seatId) ?? true);
    members.push(...people.map((person) => toMember(part, person)));
  }
  return members;
}

interface DrawnReport {
  test: StoredTest;
  key: string;
  seatIds: string[];
  file: { contentType: string; content: Uint8Array; fileName: string };
}

async function drawReport(
  context: StaffContext,
  testId: string,
  { report, code, examineeIds, weightId, measure, cutoff }: Body<Calls['downloadGroupReport']>,
): Promise<DrawnReport> {
  const { test, parts } = await context.transaction(async (tx) => ({
    test: orNotFound(await findTest(tx, testId)),
    parts: await weightedParts(context, tx, testId, weightId),
  }));
  const key = toReportKey(report);
  const layout = findGroupLayout(key);
  if (!layout)
    throw invalidField('report', 'そのレポートはありません。27から31の番号か、そのキーを指定してください。');
  requireOutputDay(test, context.now());

  const part = code ? partByCode(parts, code) : at(parts, 0);
  const trial =
    cutoff === undefined ? undefined : { measure: measure ?? at(groupMeasures(part), 0).key, value: cutoff };
  const obstacle = groupObstacle(layout, { ...part, cutoff: trial });
  if (obstacle) throw invalidField(obstacle.field, obstacle.message);

  const members = await readMembers(context, part, examineeIds);
  if (members.length === 0) throw new Problem('nobody_finished');
  const wrongSize = sizeObstacle(layout, members.length);
  if (wrongSize) throw invalidField('examineeIds', wrongSize);

  const seatIds = members.map(({ seatId }) => seatId);
  await context.transaction((tx) => checkOutput(tx, test, seatIds, context.now()));
  const { bytes } = await context.threads.run('renderGroupReport', {
    ...(await letterheadOf(context, test)),
    layout,
    group: { ...toReportPart(part), norm: part.norm, members, cutoff: trial },
    isSelection: examineeIds !== undefined,
  });
  const fileName = `${layout.name}_${part.pack.code}_${test.name}.pdf`;
  return { test, key, seatIds, file: { contentType: 'application/pdf', content: bytes, fileName } };
}

/** Logs the report under the test's lock. An erasure locks the test too, so it finds the file or makes this refuse. */
async function recordReport(
  context: StaffContext,
  tx: Sql,
  { test, key, seatIds }: DrawnReport,
): Promise<void> {
  await lockLiveTest(tx, test.id);
  if (await isAnyErased(tx, seatIds)) throw new Problem('group_changed');
  await recordOutput(tx, test, seatIds, context.now());
  await context.audit(tx, { ...aboutTest(test), seatIds, fields: [key] });
}

export async function downloadGroupReport(
  context: StaffContext,
  testId: string,
  body: Body<Calls['downloadGroupReport']>,
): Promise<Download> {
  const report = await drawReport(context, testId, body);
  await context.transaction((tx) => recordReport(context, tx, report));
  return report.file;
}

/** Stores a report to fetch by id. In-app browsers can save only a URL, and the chosen people do not fit in one. */
export async function makeGroupReport(
  context: StaffContext,
  testId: string,
  body: Body<Calls['makeGroupReport']>,
): Promise<{ id: string }> {
  const report = await drawReport(context, testId, body);
  const { partnerId, customerId } = report.test;
  const { fileName: name, ...content } = report.file;
  const expiresAt = new Date(context.now().getTime() + groupReportLifeMinutes * minuteMs);
  const file = { ...content, partnerId, customerId, purpose, name, seatIds: report.seatIds, expiresAt };
  return storeFile(context, file, async (tx, id) => {
    await recordReport(context, tx, report);
    return { id };
  });
}

export async function fetchGroupReport(context: StaffContext, id: string): Promise<Download> {
  const { contentType, name, size } = await context.transaction(async (tx) => {
    const stored = await findStoredFile(tx, id, context.now());
    const file = orNotFound(stored?.purpose === purpose ? stored : undefined);
    const { partnerId, customerId, seatIds } = file;
    await context.audit(tx, { partnerId, customerId, seatIds, targetId: id });
    return file;
  });
  return { contentType, size, fileName: name, content: orNotFound(await openFile(context, id)) };
}
