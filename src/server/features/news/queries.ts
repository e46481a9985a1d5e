import { type Insertable, type Selectable, sql, type Updateable } from 'kysely';
import type { NewsItem, NewsSort } from '../../../contract/news.ts';
import type { Page, Paging, Sort } from '../../../contract/paging.ts';
import { nameOrder, readPage, sortedBy } from '../../platform/database/paging.ts';
import type { Sql, Tables } from '../../platform/database/tables.ts';

type News = Selectable<Tables['news']>;

const isOnShow = sql<boolean>`is_on_show(starts_at, ends_at)`;

async function setClock(tx: Sql, now: Date): Promise<void> {
  await sql`select set_config('news.now', ${now.toISOString()}, true)`.execute(tx);
}

export async function pageCurrentNews(
  tx: Sql,
  now: Date,
  paging: Paging,
): Promise<Page<News & { startsAt: Date }>> {
  await setClock(tx, now);
  const news = tx
    .selectFrom('news')
    .selectAll()
    .where(isOnShow)
    .orderBy('startsAt', 'desc')
    .orderBy('createdAt', 'desc')
    .orderBy('id')
    .$narrowType<{ startsAt: Date }>();
  return readPage(news, paging);
}

export async function pageNews(
  tx: Sql,
  now: Date,
  view: Paging & Sort<NewsSort>,
): Promise<Page<News & Pick<NewsItem, 'state'>>> {
  await setClock(tx, now);
  const state = sql<NewsItem['state']>`
    case
      when starts_at is null then 'draft'
      when ${isOnShow} then 'published'
      when starts_at > ${now} then 'scheduled'
      else 'ended'
    end`;
  const order = sortedBy(view, {
    createdAt: sql.ref('createdAt'),
    title: nameOrder('title'),
    state: sql`array_position(array['draft', 'scheduled', 'published', 'ended'], ${state})`,
    audience: sql.ref('audience'),
    startsAt: sql.ref('startsAt'),
    endsAt: sql.ref('endsAt'),
  });
  const news = tx
    .selectFrom('news')
    .selectAll()
    .select(state.as('state'))
    .orderBy(sql`${order} nulls last`)
    .orderBy('id');
  return readPage(news, view);
}

export function lockNews(tx: Sql, id: string): Promise<News | undefined> {
  return tx.selectFrom('news').selectAll().where('id', '=', id).forUpdate().executeTakeFirst();
}

export function insertNews(tx: Sql, news: Insertable<Tables['news']>): Promise<{ id: string }> {
  return tx.insertInto('news').values(news).returning('id').executeTakeFirstOrThrow();
}

export async function storeNews(tx: Sql, id: string, news: Updateable<Tables['news']>): Promise<void> {
  await tx.updateTable('news').set(news).where('id', '=', id).execute();
}

export function removeNews(tx: Sql, id: string): Promise<{ id: string } | undefined> {
  return tx.deleteFrom('news').where('id', '=', id).returning('id').executeTakeFirst();
}
