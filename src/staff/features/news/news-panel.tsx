import { Button, Group } from '@mantine/core';
import { keepPreviousData } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { newsCalls } from '../../../contract/news.ts';
import { formatDate, tokyoDate } from '../../../domain/time/tokyo.ts';
import { useCall } from '../../ui/api/use-call.ts';
import { Panel } from '../../ui/panel.tsx';
import { news } from './messages.ts';
import classes from './news.module.css';

const pageSize = 3;

/** Shows the signed-in user's news, a few headlines at a time, or nothing when there is none. */
export function NewsPanel(): ReactNode {
  const [page, setPage] = useState(1);
  const { data } = useCall(
    newsCalls.listCurrentNews,
    { query: { page, pageSize } },
    { placeholderData: keepPreviousData },
  );
  if (!data || data.total === 0) return null;

  const hasOlder = page * pageSize < data.total;
  const turn = (label: string, to: number): ReactNode => (
    <Button variant="default" onClick={() => setPage(to)}>
      {label}
    </Button>
  );

  return (
    <Panel title={news.title}>
      <div>
        {data.items.map(({ id, title, body, startsAt }) => (
          <details key={id} className={classes.item}>
            <summary>
              <time dateTime={startsAt}>{formatDate(tokyoDate(startsAt))}</time>
              {title}
            </summary>
            <p>{body}</p>
          </details>
        ))}
      </div>
      {(page > 1 || hasOlder) && (
        <Group gap="xs">
          {page > 1 && turn(news.newer, page - 1)}
          {hasOlder && turn(news.older, page + 1)}
        </Group>
      )}
    </Panel>
  );
}
