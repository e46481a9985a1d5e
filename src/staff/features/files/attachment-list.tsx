import { Button, Group, Text } from '@mantine/core';
import { type ReactNode, useEffect, useState } from 'react';
import { urlOf } from '../../../contract/call.ts';
import { type Attachment, fileCalls } from '../../../contract/files.ts';
import type { Page } from '../../../contract/paging.ts';
import { formatSize } from '../../../domain/files/size.ts';
import { formatDateTime } from '../../../domain/time/tokyo.ts';
import { ActionDialog } from '../../ui/action-dialog.tsx';
import { DownloadLink } from '../../ui/buttons.tsx';
import { common } from '../../ui/messages/common.ts';
import { EmptyState } from '../../ui/notice.tsx';
import { Panel } from '../../ui/panel.tsx';
import type { Column } from '../../ui/table/data-table.tsx';
import type { PagedCall } from '../../ui/table/paged-table.tsx';
import { PagedTable } from '../../ui/table/paged-table.tsx';
import type { Sorting } from '../../ui/table/sorting.ts';
import { Tag } from '../../ui/tag.tsx';
import uiClasses from '../../ui/ui.module.css';
import classes from './files.module.css';
import { files } from './messages.ts';

type List = PagedCall<Page<Attachment>>;

const checkTimesMs = [500, 1500, 4000, 10_000];

/** Refetches the list after a click until the file shows as opened, because a page cannot see a download begin. */
function useRefreshUntilOpened({ query: { data, refetch } }: List): (file: Attachment) => void {
  const [clicked, setClicked] = useState<{ id: string }>();
  const isAwaited = data?.items.some((file) => file.id === clicked?.id && file.isForCaller && !file.openedAt);

  useEffect(() => {
    if (!clicked || !isAwaited) return;
    const timers = checkTimesMs.map((delay) => setTimeout(() => refetch({ cancelRefetch: false }), delay));
    return () => timers.forEach(clearTimeout);
  }, [clicked, isAwaited, refetch]);

  return ({ id }) => setClicked({ id });
}

interface Props {
  list: List;
  sorting: Sorting;
  title: string;
  emptyNext: string;
  /** Buttons above the list. */
  children?: ReactNode;
}

export function AttachmentList({ list, sorting, title, emptyNext, children }: Props): ReactNode {
  const watch = useRefreshUntilOpened(list);
  const [deleting, setDeleting] = useState<Attachment>();

  const columns: Column<Attachment>[] = [
    {
      header: files.name,
      sortKey: 'name',
      kind: 'name',
      cell: (file) => (
        <DownloadLink
          href={urlOf(fileCalls.downloadAttachment, { params: { id: file.id } })}
          className={`${uiClasses.link} ${classes.fileName}`}
          onClick={() => watch(file)}
        >
          {file.name}
        </DownloadLink>
      ),
    },
    {
      header: files.status,
      sortKey: 'openedAt',
      cell: ({ openedAt }) => (
        <Tag tone={openedAt ? 'neutral' : 'warning'}>{openedAt ? files.opened : files.unopened}</Tag>
      ),
    },
    { header: files.sender, kind: 'text', cell: ({ senderName }) => senderName ?? files.admin },
    {
      header: files.createdAt,
      sortKey: 'createdAt',
      firstOrder: 'desc',
      cell: ({ createdAt }) => formatDateTime(createdAt),
    },
    { header: files.size, sortKey: 'size', kind: 'number', cell: ({ size }) => formatSize(size) },
    {
      header: common.actions,
      kind: 'actions',
      isHidden: !list.query.data?.items.some((file) => file.canDelete),
      cell: (file) =>
        file.canDelete && (
          <Button
            size="sm"
            variant="default"
            aria-label={files.deleteNamed(file.name)}
            onClick={() => setDeleting(file)}
          >
            {files.delete}
          </Button>
        ),
    },
  ];

  return (
    <Panel title={title}>
      <Group justify="space-between">
        <Text size="sm" c="dimmed">
          {files.statusNote}
        </Text>
        {children}
      </Group>
      <PagedTable
        list={list}
        sorting={sorting}
        label={files.list}
        columns={columns}
        empty={<EmptyState title={files.empty}>{emptyNext}</EmptyState>}
      />
      {deleting && (
        <ActionDialog
          isDestructive
          call={fileCalls.deleteAttachment}
          request={{ params: { id: deleting.id } }}
          title={files.deleteTitle}
          confirmLabel={files.delete}
          done={files.deleted}
          onClose={() => setDeleting(undefined)}
        >
          <Text className={classes.fileName}>{files.deleteQuestion(deleting.name)}</Text>
        </ActionDialog>
      )}
    </Panel>
  );
}
