import type { Reply } from '../../../contract/call.ts';
import type { newsCalls } from '../../../contract/news.ts';
import type { Paging } from '../../../contract/paging.ts';
import { toTokyoIso } from '../../../domain/time/tokyo.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Body, Query } from '../../platform/http/route.ts';
import { orNotFound, requireVersion } from '../../platform/record-checks.ts';
import { insertNews, lockNews, pageCurrentNews, pageNews, removeNews, storeNews } from './queries.ts';

type Calls = typeof newsCalls;

function periodOf(news: Body<Calls['createNews']>): { startsAt: Date | null; endsAt: Date | null } {
  return {
    startsAt: news.startsAt ? new Date(news.startsAt) : null,
    endsAt: news.endsAt ? new Date(news.endsAt) : null,
  };
}

export async function listCurrentNews(
  context: StaffContext,
  paging: Paging,
): Promise<Reply<Calls['listCurrentNews']>> {
  const { items, total } = await context.transaction((tx) => pageCurrentNews(tx, context.now(), paging));
  return { items: items.map((news) => ({ ...news, startsAt: toTokyoIso(news.startsAt) })), total };
}

export async function listNews(
  context: StaffContext,
  view: Query<Calls['listNews']>,
): Promise<Reply<Calls['listNews']>> {
  const page = await context.transaction((tx) => pageNews(tx, context.now(), view));
  const items = page.items.map((news) => ({
    ...news,
    startsAt: news.startsAt && toTokyoIso(news.startsAt),
    endsAt: news.endsAt && toTokyoIso(news.endsAt),
  }));
  return { items, total: page.total };
}

export function createNews(context: StaffContext, news: Body<Calls['createNews']>): Promise<{ id: string }> {
  return context.transaction(async (tx) => {
    const { id } = await insertNews(tx, { ...news, ...periodOf(news), createdAt: context.now() });
    await context.audit(tx, { targetId: id });
    return { id };
  });
}

export function updateNews(
  context: StaffContext,
  id: string,
  news: Body<Calls['updateNews']>,
): Promise<void> {
  return context.transaction(async (tx) => {
    requireVersion(orNotFound(await lockNews(tx, id)), news.version);
    await storeNews(tx, id, { ...news, ...periodOf(news), version: news.version + 1 });
    await context.audit(tx, { targetId: id });
  });
}

export function deleteNews(context: StaffContext, id: string): Promise<void> {
  return context.transaction(async (tx) => {
    orNotFound(await removeNews(tx, id));
    await context.audit(tx, { targetId: id });
  });
}
