import { Button } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { type NewsItem, newsCalls, newsSorts } from '../../../../contract/news.ts';
import { formatDateTime } from '../../../../domain/time/tokyo.ts';
import { ActionDialog } from '../../../ui/action-dialog.tsx';
import { common } from '../../../ui/messages/common.ts';
import { EmptyState } from '../../../ui/notice.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { AdminFrame } from '../../../ui/shell/frames.tsx';
import { PagedTable, usePagedCall } from '../../../ui/table/paged-table.tsx';
import { newestFirst, useSorting } from '../../../ui/table/sorting.ts';
import { Tag, type Tone } from '../../../ui/tag.tsx';
import { news } from '../messages.ts';
import { EditNewsDialog, WriteNewsDialog } from '../news-dialog.tsx';

const tones: Record<NewsItem['state'], Tone> = {
  draft: 'warning',
  scheduled: 'info',
  published: 'success',
  ended: 'neutral',
};

const moment = (instant: string | null): string => (instant ? formatDateTime(instant) : common.blank);

function NewsTable(): ReactNode {
  const sorting = useSorting(newsSorts, newestFirst);
  const { sort, order } = sorting;
  const list = usePagedCall(newsCalls.listNews, { query: { sort, order } });
  // The row as it was when its dialog opened, so that a refetch cannot slip a newer version under an edit.
  const [editing, setEditing] = useState<NewsItem>();
  const [removing, setRemoving] = useState<NewsItem>();

  const actions = (item: NewsItem): ReactNode => (
    <>
      <Button variant="default" onClick={() => setEditing(item)}>
        {news.edit}
      </Button>
      <Button variant="default" onClick={() => setRemoving(item)}>
        {news.remove}
      </Button>
    </>
  );

  return (
    <>
      <PagedTable
        sorting={sorting}
        label={news.table}
        list={list}
        empty={<EmptyState title={news.empty}>{news.emptyNext}</EmptyState>}
        columns={[
          { header: news.headline, sortKey: 'title', kind: 'name', cell: (item) => item.title },
          {
            header: news.state,
            sortKey: 'state',
            cell: ({ state }) => <Tag tone={tones[state]}>{news.states[state]}</Tag>,
          },
          { header: news.audience, sortKey: 'audience', cell: (item) => news.audiences[item.audience] },
          {
            header: news.startsAt,
            sortKey: 'startsAt',
            firstOrder: 'desc',
            cell: (item) => moment(item.startsAt),
          },
          { header: news.endsAt, sortKey: 'endsAt', firstOrder: 'desc', cell: (item) => moment(item.endsAt) },
          { header: common.actions, kind: 'actions', cell: actions },
        ]}
      />
      {editing && <EditNewsDialog item={editing} onClose={() => setEditing(undefined)} />}
      {removing && (
        <ActionDialog
          isDestructive
          call={newsCalls.deleteNews}
          request={{ params: { id: removing.id } }}
          title={news.removeTitle}
          confirmLabel={news.remove}
          done={news.removed}
          onClose={() => setRemoving(undefined)}
        >
          {news.removeWarning(removing.title)}
        </ActionDialog>
      )}
    </>
  );
}

export function NewsPage(): ReactNode {
  const [isWriting, setWriting] = useState(false);

  return (
    <AdminFrame title={news.title} actions={<Button onClick={() => setWriting(true)}>{news.write}</Button>}>
      <Panel>
        <NewsTable />
      </Panel>
      {isWriting && <WriteNewsDialog onClose={() => setWriting(false)} />}
    </AdminFrame>
  );
}
