import { Button, Group, Stack } from '@mantine/core';
import { IconSpeakerphone } from '@tabler/icons-react';
import { keepPreviousData } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { Reply } from '../../../contract/call.ts';
import { newsCalls } from '../../../contract/news.ts';
import { formatDate, tokyoDate } from '../../../domain/time/tokyo.ts';
import { useCall } from '../../ui/api/use-call.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Panel } from '../../ui/panel.tsx';
import { news } from './messages.ts';
import classes from './news.module.css';

const pageSize = 3;

function useNews(page: number): Reply<typeof newsCalls.listCurrentNews> | undefined {
  return useCall(
    newsCalls.listCurrentNews,
    { query: { page, pageSize } },
    { placeholderData: keepPreviousData },
  ).data;
}

/** The signed-in user's news, a few headlines at a time. */
function NewsList({ opensLatest }: { opensLatest?: boolean }): ReactNode {
  const [page, setPage] = useState(1);
  const data = useNews(page);
  if (!data) return null;

  const hasOlder = page * pageSize < data.total;
  const turn = (label: string, to: number): ReactNode => (
    <Button variant="default" onClick={() => setPage(to)}>
      {label}
    </Button>
  );

  return (
    <Stack>
      <div>
        {data.items.map(({ id, title, body, startsAt }, index) => (
          <details key={id} className={classes.item} open={opensLatest && page === 1 && index === 0}>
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
    </Stack>
  );
}

export function NewsPanel(): ReactNode {
  if (!useNews(1)?.total) return null;
  return (
    <Panel title={news.title}>
      <NewsList />
    </Panel>
  );
}

/** The latest headline in one line, which leaves room for a list below. It opens all the news. */
export function NewsHeadline(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const data = useNews(1);
  const latest = data?.items[0];
  if (!latest) return null;

  return (
    <>
      <button type="button" className={classes.headline} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <IconSpeakerphone size={18} aria-hidden />
        <strong>{news.withCount(data.total)}</strong> <span>{latest.title}</span>
      </button>
      {isOpen && (
        <Dialog title={news.title} onClose={() => setOpen(false)}>
          <NewsList opensLatest />
        </Dialog>
      )}
    </>
  );
}
