import { z } from 'zod';
import { maxNoteLength } from '../domain/interviews/scales.ts';
import { defineCalls } from './call.ts';
import { date, longText, version } from './fields.ts';
import { interviewerName, person, progress, slot } from './interviews.ts';
import { pageOf, pagingFields } from './paging.ts';
import { scale } from './rating-scales.ts';

// What an interviewer reads and rates, and how a person's ratings are read.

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

export const ratingCalls = defineCalls({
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
