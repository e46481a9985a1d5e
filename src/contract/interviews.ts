import { z } from 'zod';
import { isPlausibleDay } from '../domain/interviews/days.ts';
import { maxInterviewers, maxPanelSize, parseTime } from '../domain/interviews/schedule.ts';
import { defineCalls } from './call.ts';
import { asOf, date, examineeIds, flag, foldedText, oneOf, recordId, searchWord, toggle } from './fields.ts';
import { maxPageSize, pageOf, pagingFields, sortFields } from './paging.ts';
import { megabytes } from './upload.ts';

// Who meets whom on which day.

const accountId = recordId('面接官を選んでください。');
const interviewersMessage = `面接官は一度に${maxInterviewers}名まで選べます。`;
const panelMessage = `受検者1名を担当する面接官は、1名から${maxPanelSize}名までです。それより多い面接官には、受検者を振り分けてください。`;
const chosenMessage = `面接を1件から${maxPageSize}件まで選んでください。`;
const interviewIds = z
  .array(recordId(chosenMessage), chosenMessage)
  .min(1, chosenMessage)
  .max(maxPageSize, chosenMessage);

const interviewDate = date('面接日').refine(
  isPlausibleDay,
  '面接日の年を確かめてください。（例：2027/03/10）',
);

/** With true, the interviewers get no mail about this change. */
const skipsMail = flag('skipsMail').default(false);

const timeMessage = '時刻は 13:30 の形式で入力してください。';

/** A time of day such as `9:30`. A blank is no time. */
const time = z
  .union([z.literal(''), z.null(), foldedText('時刻', 20)], timeMessage)
  .transform((typed, context) => {
    const parsed = typed ? parseTime(typed) : null;
    if (parsed !== undefined) return parsed;
    context.addIssue({ code: 'custom', message: timeMessage });
    return z.NEVER;
  });

const assignedCounts = z.object({
  addedCount: z.number(),
  /** The interviews that were there already. Each takes the new time, if one is given. */
  existingCount: z.number(),
});

export const person = {
  examineeId: z.string(),
  testId: z.string(),
  testName: z.string(),
  number: z.number(),
  name: z.string().nullable(),
  kana: z.string().nullable(),
};

export const slot = { date: z.string(), time: z.string().nullable() };

/** Null for a partner's account, which a customer's accounts cannot read. */
export const interviewerName = z.string().nullable();

const listedInterview = z.object({
  id: z.string(),
  ...person,
  ...slot,
  accountId: z.string(),
  interviewerName,
  isRated: z.boolean(),
  /** It was taken from its interviewer after the rating. */
  isEnded: z.boolean(),
  /** Null without a rating, and while the caller has yet to rate this person. */
  overall: z.number().nullable(),
});

export type ListedInterview = z.output<typeof listedInterview>;

/** Any order comes after the day. By `rating`, those without one come first. */
export const interviewSorts = ['interviewer', 'name', 'time', 'rating'] as const;

export const progress = { total: z.number(), ratedCount: z.number() };
const issue = z.object({ row: z.number().nullable(), column: z.string().nullable(), message: z.string() });

const importOutcome = assignedCounts.extend({
  /** The first 100 of the interviews, errors and warnings. */
  rows: z.array(z.object({ row: z.number(), ...person, ...slot, interviewerName: z.string() })),
  errors: z.array(issue),
  errorCount: z.number(),
  warnings: z.array(issue),
});

export type ImportOutcome = z.output<typeof importOutcome>;

export const interviewCalls = defineCalls({
  assignInterviews: {
    summary: 'Have an interviewer meet some people on one day. A repeat adds nothing',
    method: 'POST',
    path: '/customers/:id/interviews',
    access: 'interviews.assign',
    audit: 'interviews.assigned',
    body: z
      .object({
        accountId,
        /** Further interviewers. Without `panelSize`, each of them meets and rates everyone. */
        otherAccountIds: z
          .array(accountId, interviewersMessage)
          .max(maxInterviewers - 1, interviewersMessage)
          .default([]),
        /** Shares the people out evenly, until each has this many interviewers on that day. */
        panelSize: z.int(panelMessage).min(1, panelMessage).max(maxPanelSize, panelMessage).optional(),
        examineeIds,
        date: interviewDate,
        time: time.default(null),
        skipsMail,
        asOf,
      })
      .superRefine(({ accountId, otherAccountIds, panelSize }, context) => {
        const count = new Set([accountId, ...otherAccountIds]).size;
        const refuse = (message: string): void =>
          context.addIssue({ code: 'custom', path: ['panelSize'], message });
        if (panelSize === undefined && count > maxPanelSize) refuse(panelMessage);
        if (panelSize !== undefined && panelSize > count)
          refuse(`面接官を${panelSize}名以上選んでください。`);
      }),
    output: assignedCounts,
    status: 201,
    work: 'bulk',
  },
  importInterviews: {
    summary:
      'Assign interviews from a table of interviewer, candidate and date, all or nothing, or preview it',
    method: 'POST',
    path: '/customers/:id/interview-imports',
    access: 'interviews.manage',
    audit: 'interviews.assigned',
    hasPrivateReply: true,
    query: z.object({ dryRun: toggle('dryRun'), skipsMail: toggle('skipsMail') }),
    upload: { maxBytes: megabytes(5) },
    output: importOutcome,
  },
  downloadInterviewTemplate: {
    summary: "An interview table's headings, to fill in",
    method: 'GET',
    path: '/interview-template',
    access: 'interviews.manage',
    audit: null,
    query: z.object({ format: oneOf('format', ['csv', 'xlsx']).default('csv') }),
    output: 'file',
  },
  getInterviewDays: {
    summary: "A customer's days with interviews, and how far each interviewer of one day has got",
    method: 'GET',
    path: '/customers/:id/interview-days',
    access: 'interviews.manage',
    audit: null,
    query: z.object({ date: date('日付').optional() }),
    output: z.object({
      today: z.string(),
      /** The day that was asked for, or else the next with interviews, or else the last. */
      date: z.string(),
      days: z.array(z.object({ date: z.string(), ...progress })),
      interviewers: z.array(z.object({ accountId: z.string(), name: interviewerName, ...progress })),
    }),
  },
  listInterviews: {
    summary: "A customer's interviews, by day, interviewer and time",
    method: 'GET',
    path: '/customers/:id/interviews',
    access: 'interviews.manage',
    audit: 'interviews.listed',
    query: z.object({
      date: date('日付').optional(),
      accountId: accountId.optional(),
      state: oneOf('state', ['rated', 'unrated']).optional(),
      /** Part of an examinee's name, reading or ID. */
      search: searchWord,
      ...sortFields(interviewSorts),
      ...pagingFields,
    }),
    output: pageOf(listedInterview),
  },
  moveInterviews: {
    summary: 'Give some interviews another day, time or interviewer',
    method: 'PATCH',
    path: '/customers/:id/interviews',
    access: 'interviews.manage',
    audit: 'interviews.moved',
    body: z
      .object({
        interviewIds,
        date: interviewDate.optional(),
        time: time.optional(),
        accountId: accountId.optional(),
        skipsMail,
      })
      .refine((move) => [move.date, move.time, move.accountId].some((change) => change !== undefined), {
        path: ['date'],
        error: '面接日、時刻、面接官のどれかを指定してください。',
      }),
    work: 'bulk',
  },
  removeInterviews: {
    summary: 'Take some interviews from their interviewers, whose reach ends at once',
    method: 'POST',
    path: '/customers/:id/interview-removals',
    access: 'interviews.manage',
    audit: 'interviews.removed',
    body: z.object({
      interviewIds,
      /** Without this, a rating that has been submitted stays. */
      deletesRatings: flag('deletesRatings').default(false),
      skipsMail,
    }),
    work: 'bulk',
  },
});
