import { z } from 'zod';
import { defineCalls } from './call.ts';
import { created, instant, requiredLongText, requiredText, version } from './fields.ts';
import { pageOf, pagingFields, sortFields } from './paging.ts';

export const audiences = ['everyone', 'partners', 'customers'] as const;
export type Audience = (typeof audiences)[number];

const newsFields = {
  title: requiredText('タイトル', 100),
  body: requiredLongText('本文', 1000),
  audience: z.enum(audiences, '掲載先を選択してください。'),
  /** Null for a draft. */
  startsAt: instant.nullable().default(null),
  /** The last minute on show. Null to show it until it is withdrawn. */
  endsAt: instant.nullable().default(null),
};

const endsAfterStart = z.refine<{ startsAt: string | null; endsAt: string | null }>(
  ({ startsAt, endsAt }) => !startsAt || !endsAt || !(new Date(endsAt) < new Date(startsAt)),
  { path: ['endsAt'], error: '掲載終了日時は掲載開始日時より後にしてください。' },
);

const newsText = { id: z.string(), title: z.string(), body: z.string() };

const newsItem = z.object({
  ...newsText,
  audience: z.enum(audiences),
  startsAt: z.string().nullable(),
  endsAt: z.string().nullable(),
  state: z.enum(['draft', 'scheduled', 'published', 'ended']),
  version,
});

export type NewsItem = z.output<typeof newsItem>;

export const newsSorts = ['createdAt', 'title', 'state', 'audience', 'startsAt', 'endsAt'] as const;
export type NewsSort = (typeof newsSorts)[number];

export const newsCalls = defineCalls({
  listCurrentNews: {
    summary: 'The news on show to the caller now, newest first',
    method: 'GET',
    path: '/current-news',
    access: 'session.use',
    audit: null,
    query: z.object(pagingFields),
    output: pageOf(z.object({ ...newsText, startsAt: z.string() })),
  },
  listNews: {
    summary: 'All news, with drafts and what is scheduled or over',
    method: 'GET',
    path: '/news',
    access: 'news.write',
    audit: null,
    query: z.object({ ...pagingFields, ...sortFields(newsSorts) }),
    output: pageOf(newsItem),
  },
  createNews: {
    summary: 'Write a piece of news',
    method: 'POST',
    path: '/news',
    access: 'news.write',
    audit: 'news.created',
    body: z.object(newsFields).check(endsAfterStart),
    output: created,
    status: 201,
  },
  updateNews: {
    summary: 'Edit, schedule or withdraw a piece of news',
    method: 'PUT',
    path: '/news/:id',
    access: 'news.write',
    audit: 'news.updated',
    body: z.object({ ...newsFields, version }).check(endsAfterStart),
  },
  deleteNews: {
    summary: 'Delete a piece of news',
    method: 'DELETE',
    path: '/news/:id',
    access: 'news.write',
    audit: 'news.deleted',
  },
});
