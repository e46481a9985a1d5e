import { calls } from '../../contract/calls.ts';
import { at, inGroups } from '../../domain/arrays.ts';
import { tokyoDate } from '../../domain/time/tokyo.ts';
import type { Client } from '../../server/in-process-client.ts';
import { demoInterviewers, seasonCustomer, seasonPartner } from './invented.ts';
import { dayFromToday, type Stage, signInAt } from './stage.ts';

// One customer's graduate season: fields, job profiles, a saved view, a cut-off, a message and this week's interviews.

type Customer = { id: string };

const jobs = ['技術職', '営業職', '企画職'];
const schools = ['東雲大学（架空）', '青嵐工科大学（架空）', '白樺学院大学（架空）'];

const jobProfiles = [
  {
    name: '技術職',
    weights: [0, 0, 1, 3, 2, 1, 1, 0, 0, 0, 0, 0],
    otherWeights: { BIG5: { steadiness: 2, curiosity: 1 }, BMS: { wordProblems: 2, tables: 2 } },
  },
  {
    name: '営業職',
    weights: [2, 3, 0, 0, 0, 0, 1, 0, 0, 3, 1, 0],
    otherWeights: { BIG5: { outreach: 2, evenness: 1 }, BMS: { wordProblems: 1 } },
  },
  {
    name: '企画職',
    weights: [3, 0, 2, 0, 3, 0, 0, 0, 1, 1, 0, 0],
    otherWeights: { BIG5: { curiosity: 2 }, BMS: { tables: 2 } },
  },
];

const interviewNotice = {
  subject: '一次面接のご案内（架空）',
  body: '{{氏名}} 様\n\n適性検査をご受検いただき、ありがとうございました。\n一次面接の日時は、追ってご連絡します。\n\n{{企業名}}',
};

const ratingNotes = [
  '研究でつまずいた経験と、立て直した手順を具体的に話しました。（架空）',
  '質問の意図を確かめてから答えていました。志望動機は次の面接で掘り下げたいです。（架空）',
];

/** A roster gives everyone who has signed in a mail address, a job and a school. */
async function importRosters(owner: Client, customer: Customer, testIds: string[]): Promise<void> {
  const fields = [
    { key: 'job', name: '応募職種', type: 'choice' as const, choices: jobs, isShownToViewers: true },
    { key: 'school', name: '大学', type: 'text' as const },
  ];
  await owner.call(calls.setFields, { params: customer, body: { fields } });

  for (const [wave, id] of testIds.entries()) {
    const { items } = await owner.call(calls.listExaminees, { params: { id } });
    const rows = items
      .filter(({ name }) => name !== null)
      .map(({ number }) => {
        // Half of the applicants are engineers.
        const job = at(jobs, Math.max(0, (number % 4) - 1));
        const school = at(schools, number % schools.length);
        return `${number},oubo${wave + 1}-${number}@example.com,${job},${school}`;
      });
    const file = new File([['番号,メールアドレス,応募職種,大学', ...rows].join('\n')], '応募者（架空）.csv');
    await owner.call(calls.importRoster, { params: { id }, query: { csvUploadType: '2' }, file });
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
  passed: string[],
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

  const partner = await signInAt(stage, now, seasonPartner);
  await partner.call(calls.setAllowance, { params: customer, body: { total: 150 } });

  await importRosters(owner, customer, testIds);
  for (const body of jobProfiles) await owner.call(calls.createWeights, { params: customer, body });
  await passEngineers(owner, customer, testIds);

  const where = [{ on: 'verdict', op: 'eq' as const, value: 1 }];
  const { tests } = await owner.call(calls.listCandidateIds, { params: customer, body: { testIds, where } });
  for (const { testId, examineeIds } of tests) {
    await owner.call(calls.sendMessage, {
      params: { id: testId },
      body: { ...interviewNotice, examineeIds },
    });
  }
  // The highest scorers are met first, so that the saved view opens with people who have ratings.
  const { items: passed } = await owner.call(calls.searchCandidates, {
    params: customer,
    body: { testIds, where, sort: 'BMS.total' },
  });
  const passedIds = passed.map(({ id }) => id);
  await assignInterviews(stage, owner, customer, passedIds);
  for (const { loginId } of demoInterviewers) await rateYesterday(await signInAt(stage, now, loginId));
}
