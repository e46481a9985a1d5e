import { calls } from '../../contract/calls.ts';
import { at, inGroups } from '../../domain/arrays.ts';
import { tokyoDate } from '../../domain/time/tokyo.ts';
import type { Client } from '../../server/in-process-client.ts';
import { demoInterviewers, seasonCustomer } from './invented.ts';
import { dayFromToday, type Stage, signInAt } from './stage.ts';

// One customer's graduate season: fields, job profiles, a saved view, a cut-off and this week's interviews.

type Customer = { id: string };

const jobs = ['技術職', '営業職', '企画職'];
const schools = ['東雲大学（架空）', '青嵐工科大学（架空）', '白樺学院大学（架空）'];

const jobProfiles = [
  {
    name: '技術職',
    weights: [0, 1, 2, 3, 2, 1, 0, 0, 0, 0, 0, 0],
    otherWeights: { BMS: { wordProblems: 2, tables: 2 }, BIG5: { curiosity: 1, steadiness: 1 } },
  },
  {
    name: '営業職',
    weights: [2, 3, 0, 0, 0, 0, 1, 0, 0, 3, 1, 0],
    otherWeights: { BIG5: { outreach: 2, evenness: 1 } },
  },
  {
    name: '企画職',
    weights: [2, 0, 2, 1, 3, 0, 1, 0, 1, 1, 0, 0],
    otherWeights: { BMS: { tables: 2 }, BIG5: { curiosity: 2 } },
  },
];

const ratingNotes = [
  '研究でつまずいた経験と、立て直した手順を具体的に話しました。（架空）',
  '質問の意図を確かめてから答えていました。志望動機は次の面接で掘り下げたいです。（架空）',
];

async function fillFields(owner: Client, customer: Customer, testIds: string[]): Promise<void> {
  const fields = [
    { key: 'job', name: '応募職種', type: 'choice' as const, choices: jobs, isShownToViewers: true },
    { key: 'school', name: '大学', type: 'text' as const },
  ];
  await owner.call(calls.setFields, { params: customer, body: { fields } });

  const { tests } = await owner.call(calls.listCandidateIds, { params: customer, body: { testIds } });
  for (const { testId, examineeIds } of tests) {
    for (const [index, id] of examineeIds.entries()) {
      // Half of the applicants are engineers.
      const values = {
        job: at(jobs, Math.max(0, (index % 4) - 1)),
        school: at(schools, index % schools.length),
      };
      await owner.call(calls.changeExaminees, {
        params: { id: testId },
        body: { examineeIds: [id], fields: values },
      });
    }
  }
}

/** Passes the engineers of the waves that have ended, and leaves the rest for the visitor to decide. */
async function passEngineers(owner: Client, params: Customer, testIds: string[]): Promise<void> {
  const where = [
    { on: 'fields.job', op: 'eq' as const, value: '技術職' },
    { on: 'flags', op: 'eq' as const, value: 'none' },
  ];
  const line = { on: 'BMS.total', op: 'gte' as const, value: 10 };
  const view = { name: '技術職の一次選考', testIds, where: [...where, line], sort: line.on };
  await owner.call(calls.createView, { params, body: view });

  const cutoff = { testIds: testIds.slice(0, -1), where, measure: line.on, line: line.value };
  const { fingerprint } = await owner.call(calls.previewCutoff, { params, body: cutoff });
  await owner.call(calls.decide, {
    params,
    body: { ...cutoff, fingerprint, action: 'pass', note: '第1期と第2期の技術職を一次面接へ進めます。' },
  });
}

/** Each interviewer meets the same people: four yesterday, four today, and so on. */
async function assignInterviews(
  stage: Stage,
  owner: Client,
  params: Customer,
  testIds: string[],
): Promise<void> {
  const accountIds: string[] = [];
  for (const interviewer of demoInterviewers) {
    const body = {
      ...interviewer,
      duty: 'viewer' as const,
      email: 'demo@example.com',
      password: stage.password,
    };
    accountIds.push((await owner.call(calls.addCustomerAccount, { params, body })).id);
  }

  const where = [{ on: 'verdict', op: 'eq' as const, value: 1 }];
  const { tests } = await owner.call(calls.listCandidateIds, { params, body: { testIds, where } });
  const passed = tests.flatMap(({ examineeIds }) => examineeIds);
  const panel = { accountId: at(accountIds, 0), otherAccountIds: accountIds.slice(1) };
  for (const [day, ids] of inGroups(passed, 4).entries()) {
    const date = tokyoDate(dayFromToday(day - 1, '00:00'));
    for (const [place, id] of ids.entries()) {
      const slot = { date, time: `${13 + place}:00`, examineeIds: [id] };
      await owner.call(calls.assignInterviews, { params, body: { ...panel, ...slot } });
    }
  }
}

async function rateYesterday(interviewer: Client): Promise<void> {
  const date = tokyoDate(dayFromToday(-1, '00:00'));
  const level = (): number => 2 + Math.floor(Math.random() * 4);
  const { items } = await interviewer.call(calls.listOwnInterviews, { query: { date } });
  for (const [index, params] of items.entries()) {
    const { scales, form } = await interviewer.call(calls.getInterview, { params });
    const ratings = Object.fromEntries(scales.map(({ key }) => [key, level()]));
    const note = at(ratingNotes, index % ratingNotes.length);
    await interviewer.call(calls.submitRating, {
      params,
      body: { overall: level(), ratings, note, version: form.version },
    });
  }
}

export async function seedSeason(stage: Stage): Promise<void> {
  const now = new Date();
  const owner = await signInAt(stage, now, seasonCustomer);
  const customer = { id: (await owner.call(calls.getSession)).user?.customerId ?? '' };
  const { items: newestFirst } = await owner.call(calls.listTests, { params: customer });
  const testIds = newestFirst.map(({ id }) => id).reverse();

  await fillFields(owner, customer, testIds);
  for (const body of jobProfiles) await owner.call(calls.createWeights, { params: customer, body });
  await passEngineers(owner, customer, testIds);
  await assignInterviews(stage, owner, customer, testIds);
  for (const { loginId } of demoInterviewers) await rateYesterday(await signInAt(stage, now, loginId));
}
