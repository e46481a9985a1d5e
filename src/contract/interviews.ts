import { z } from 'zod';
import { maxNoteLength, maxScales, ratingLevels } from '../domain/interviews/scales.ts';
import { maxPanelSize, parseTime } from '../domain/interviews/schedule.ts';
import { defineCalls } from './call.ts';
import {
  asOf,
  date,
  examineeIds,
  flag,
  foldedText,
  longText,
  oneOf,
  recordId,
  requiredText,
  searchWord,
  toggle,
  version,
} from './fields.ts';
import { maxPageSize, pageOf, pagingFields } from './paging.ts';
import { megabytes } from './upload.ts';

const accountId = recordId('面接官を選んでください。');
const panelMessage = `面接官は一度に${maxPanelSize}名まで選べます。`;
const chosenMessage = `面接を1件から${maxPageSize}件まで選んでください。`;
const interviewIds = z
  .array(recordId(chosenMessage), chosenMessage)
  .min(1, chosenMessage)
  .max(maxPageSize, chosenMessage);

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

const person = {
  examineeId: z.string(),
  testId: z.string(),
  testName: z.string(),
  number: z.number(),
  name: z.string().nullable(),
  kana: z.string().nullable(),
};

const slot = { date: z.string(), time: z.string().nullable() };

/** Null for a partner's account, which a customer's accounts cannot read. */
const interviewerName = z.string().nullable();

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

const progress = { total: z.number(), ratedCount: z.number() };
const issue = z.object({ row: z.number().nullable(), column: z.string().nullable(), message: z.string() });

const importOutcome = assignedCounts.extend({
  /** The first 100 of the interviews, errors and warnings. */
  rows: z.array(z.object({ row: z.number(), ...person, ...slot, interviewerName: z.string() })),
  errors: z.array(issue),
  errorCount: z.number(),
  warnings: z.array(issue),
});

export type ImportOutcome = z.output<typeof importOutcome>;

const scale = z.object({
  key: z.string(),
  name: z.string(),
  /** What is seen at each level, from 1 to 5. */
  levels: z.array(z.string()),
  /** It has been reworded or removed, and is kept for the ratings that were given on it. */
  isRetired: z.boolean(),
});

export type RatingScale = z.output<typeof scale>;

const levelsMessage = '評価項目には、1から5までの5段階の行動を入力してください。';
const scalesMessage = `評価項目は${maxScales}個までです。`;
const scaleWording = z.object({
  name: requiredText('項目名', 20),
  levels: z.array(requiredText('行動', 80), levelsMessage).length(ratingLevels.length, levelsMessage),
});

const level = (message: string): z.ZodType<number, number> => z.int(message).min(1, message).max(5, message);
const overallLevel = level('総合評価を1から5までで選んでください。');
const ratingsMessage = 'ratings には、評価項目の key ごとに1から5までの整数を指定してください。';

const formFields = {
  /** By the scale's key. A scale may be left out, when the interview did not touch on it. */
  ratings: z.record(z.string().max(50, ratingsMessage), level(ratingsMessage), ratingsMessage).default({}),
  note: longText('面接メモ', maxNoteLength).default(''),
  /** The form's version. If the form has been saved since, the call gets 409 `rating_outdated`. */
  version,
};

const levels = z.record(z.string(), z.number());
const ratingForm = z.object({ overall: z.number().nullable(), ratings: levels, note: z.string() });

const rating = ratingForm.extend({
  overall: z.number(),
  submittedAt: z.string(),
  /** The levels as they stood until the interviewer changed them with a colleague's rating in view. */
  independent: z.object({ overall: z.number(), ratings: levels }).nullable(),
});

export type Rating = z.output<typeof rating>;

const ownInterview = z.object({
  id: z.string(),
  ...person,
  ...slot,
  customerName: z.string(),
  /** The first sentence of the person's portrait, or null without a result. */
  headline: z.string().nullable(),
  /** What deserves a second look, such as a response flag. */
  checks: z.array(z.string()),
  /** The rating that was submitted. */
  overall: z.number().nullable(),
  /** The form holds something that has not been submitted. */
  hasDraft: z.boolean(),
});

export type OwnInterview = z.output<typeof ownInterview>;

const guide = z.object({
  rules: z.array(z.string()),
  sections: z.array(
    z.object({
      instrumentName: z.string(),
      title: z.string(),
      topics: z.array(
        z.object({
          name: z.string(),
          standing: z.string(),
          interpretation: z.string(),
          questions: z.array(z.string()),
        }),
      ),
    }),
  ),
});

const interviewSheet = z.object({
  id: z.string(),
  ...person,
  ...slot,
  customerId: z.string(),
  /** The last day on which the interviewer can read this and change the rating. */
  openUntil: z.string(),
  guide,
  scales: z.array(scale),
  /** The form as it was last saved, on any device. */
  form: ratingForm.extend({ version: z.number() }),
  rating: rating.nullable(),
});

export type InterviewSheet = z.output<typeof interviewSheet>;

const examineeInterviews = z.object({
  /** The caller has yet to rate this person, and gets no colleague's rating until then. */
  awaitsOwnRating: z.boolean(),
  scales: z.array(scale),
  /** An owner gets every interview. A viewer gets their own, and the ratings that they may read. */
  items: z.array(
    z.object({
      id: z.string(),
      date: z.string(),
      interviewerName,
      isOwn: z.boolean(),
      /** It is the caller's, and its form can be opened today. */
      isOpen: z.boolean(),
      isRated: z.boolean(),
      rating: rating.nullable(),
    }),
  ),
});

export type ExamineeInterviews = z.output<typeof examineeInterviews>;

const savedForm = z.object({ version: z.number() });

export const interviewCalls = defineCalls({
  assignInterviews: {
    summary: 'Have an interviewer meet some people on one day. A repeat adds nothing',
    method: 'POST',
    path: '/customers/:id/interviews',
    access: 'interviews.assign',
    audit: 'interviews.assigned',
    body: z.object({
      accountId,
      /** Further interviewers, who each meet and rate the same people. */
      otherAccountIds: z
        .array(accountId, panelMessage)
        .max(maxPanelSize - 1, panelMessage)
        .default([]),
      examineeIds,
      date: date('面接日'),
      time: time.default(null),
      asOf,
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
    query: z.object({ dryRun: toggle('dryRun') }),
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
  listInterviewers: {
    summary: "The accounts that can interview a customer's examinees",
    method: 'GET',
    path: '/customers/:id/interviewers',
    access: 'interviews.manage',
    audit: 'accounts.listed',
    output: z.object({ items: z.array(z.object({ id: z.string(), name: z.string(), loginId: z.string() })) }),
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
        date: date('面接日').optional(),
        time: time.optional(),
        accountId: accountId.optional(),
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
    }),
    work: 'bulk',
  },
  getRatingScales: {
    summary: "The scales that a customer's interviewers rate on",
    method: 'GET',
    path: '/customers/:id/rating-scales',
    access: 'interviews.manage',
    audit: null,
    output: z.object({ scales: z.array(scale) }),
  },
  setRatingScales: {
    summary:
      "Replace a customer's rating scales. Ratings already given keep the wording that they were given on",
    method: 'PUT',
    path: '/customers/:id/rating-scales',
    access: 'interviews.manage',
    audit: 'ratingScales.changed',
    body: z.object({
      scales: z
        .array(scaleWording, scalesMessage)
        .max(maxScales, scalesMessage)
        .superRefine((scales, context) => {
          for (const [index, { name }] of scales.entries()) {
            if (scales.findIndex((other) => other.name === name) === index) continue;
            const message = '同じ項目名がほかにあります。別の名前にしてください。';
            context.addIssue({ code: 'custom', path: [index, 'name'], message });
          }
        }),
      /** The keys of the scales that were read. With it, the call is refused if they have changed since. */
      replacedKeys: z.array(z.string().max(50)).max(maxScales).optional(),
    }),
  },
  listOwnInterviews: {
    summary: "The caller's own interviews of one day, and the days that have any",
    method: 'GET',
    path: '/account/interviews',
    access: 'interviews.rate',
    audit: 'interviews.listed',
    query: z.object({ date: date('日付').optional(), ...pagingFields }),
    output: pageOf(ownInterview).extend({
      today: z.string(),
      /** The day that was asked for, or else today. */
      date: z.string(),
      /** A day that is not open yet has its number of people, and no items. */
      days: z.array(z.object({ date: z.string(), isOpen: z.boolean(), ...progress })),
    }),
  },
  getInterview: {
    summary: "One of the caller's own interviews, with its guide and rating form",
    method: 'GET',
    path: '/interviews/:id',
    access: 'interviews.rate',
    audit: 'interview.viewed',
    output: interviewSheet,
  },
  saveRatingDraft: {
    summary: "Save an interview's form without submitting it",
    method: 'PUT',
    path: '/interviews/:id/draft',
    access: 'interviews.rate',
    audit: null,
    isRepeatable: true,
    body: z.object({ overall: overallLevel.nullable().default(null), ...formFields }),
    output: savedForm,
  },
  submitRating: {
    summary: "Submit or revise an interview's rating, after which the colleagues' can be read",
    method: 'PUT',
    path: '/interviews/:id/rating',
    access: 'interviews.rate',
    audit: 'interview.rated',
    body: z.object({ overall: overallLevel, ...formFields }),
    output: savedForm,
  },
  listExamineeInterviews: {
    summary: "One examinee's interviews, with the ratings that the caller may read",
    method: 'GET',
    path: '/examinees/:id/interviews',
    access: 'examinees.read',
    audit: 'interviewRatings.viewed',
    output: examineeInterviews,
  },
});
