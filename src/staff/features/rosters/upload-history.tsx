import type { ReactNode } from 'react';
import { urlOf } from '../../../contract/call.ts';
import { type RosterUpload, rosterCalls } from '../../../contract/rosters.ts';
import { formatDateTime } from '../../../domain/time/tokyo.ts';
import { DownloadLink } from '../../ui/buttons.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { common } from '../../ui/messages/common.ts';
import { PagedTable } from '../../ui/table/paged-table.tsx';
import { usePagedCall } from '../../ui/table/use-paged-call.ts';
import { rosters } from './messages.ts';
import classes from './rosters.module.css';

function FileLink({ id, fileName }: RosterUpload): ReactNode {
  if (fileName === null) return rosters.erased;
  return (
    <DownloadLink className={classes.file} href={urlOf(rosterCalls.downloadRosterUpload, { params: { id } })}>
      {fileName}
    </DownloadLink>
  );
}

export function UploadHistory({ testId }: { testId: string }): ReactNode {
  const list = usePagedCall(rosterCalls.listRosterUploads, { params: { id: testId } }, { pageSize: 10 });
  return (
    <PagedTable
      list={list}
      label={rosters.history}
      empty={<EmptyState title={rosters.noHistory}>{rosters.noHistoryNext}</EmptyState>}
      columns={[
        { header: rosters.createdAt, cell: (upload) => formatDateTime(upload.createdAt) },
        { header: rosters.fileName, kind: 'name', cell: (upload) => <FileLink {...upload} /> },
        { header: rosters.mode, cell: (upload) => rosters.modes[upload.mode] },
        {
          header: rosters.target,
          cell: ({ mode, includesStarted }) =>
            mode === 'add' ? common.blank : rosters.targets[includesStarted ? 2 : 1],
        },
        { header: rosters.rowCount, kind: 'number', cell: (upload) => upload.rowCount },
        { header: rosters.changedCount, kind: 'number', cell: (upload) => upload.changedCount },
        { header: rosters.skippedCount, kind: 'number', cell: (upload) => upload.skippedCount },
      ]}
    />
  );
}
