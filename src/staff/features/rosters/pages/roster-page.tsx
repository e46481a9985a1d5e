import type { ReactNode } from 'react';
import { urlOf } from '../../../../contract/call.ts';
import { fieldCalls } from '../../../../contract/customer-fields.ts';
import { type RosterUpload, rosterCalls } from '../../../../contract/rosters.ts';
import type { TestDetail } from '../../../../contract/tests.ts';
import { formatDateTime } from '../../../../domain/time/tokyo.ts';
import { useCall } from '../../../ui/api/use-call.ts';
import { DownloadButton, DownloadLink, LinkButton } from '../../../ui/buttons.tsx';
import { Loaded } from '../../../ui/loaded.tsx';
import { common } from '../../../ui/messages/common.ts';
import { EmptyState, Notice } from '../../../ui/notice.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { PagedTable, usePagedCall } from '../../../ui/table/paged-table.tsx';
import { examineePaths } from '../../examinees/paths.ts';
import { invitationPaths } from '../../invitations/paths.ts';
import { slipPaths } from '../../slips/paths.ts';
import { TestFrame } from '../../tests/test-frame.tsx';
import { rosters } from '../messages.ts';
import { RosterImport } from '../roster-import.tsx';
import classes from '../rosters.module.css';

function FileLink({ id, fileName }: RosterUpload): ReactNode {
  if (fileName === null) return rosters.erased;
  return (
    <DownloadLink className={classes.file} href={urlOf(rosterCalls.downloadRosterUpload, { params: { id } })}>
      {fileName}
    </DownloadLink>
  );
}

function UploadHistory({ testId }: { testId: string }): ReactNode {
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

function NextSteps({ test }: { test: TestDetail }): ReactNode {
  return (
    <>
      {test.state !== 'closed' && (
        <>
          <LinkButton variant="filled" to={invitationPaths.ofTest(test.customerId, test.id)}>
            {rosters.next.mail}
          </LinkButton>
          <LinkButton to={slipPaths.ofTest(test.customerId, test.id)}>{rosters.next.slips}</LinkButton>
        </>
      )}
      <LinkButton to={examineePaths.list(test.customerId, test.id)}>{rosters.next.list}</LinkButton>
    </>
  );
}

function Import({ test }: { test: TestDetail }): ReactNode {
  const query = useCall(fieldCalls.listFields, { params: { id: test.customerId } });
  return (
    <Loaded query={query}>
      {({ fields }) => (
        <RosterImport
          testId={test.id}
          customerId={test.customerId}
          fields={fields}
          isClosedOut={test.isClosedOut}
          nextSteps={<NextSteps test={test} />}
        />
      )}
    </Loaded>
  );
}

const templateUrl = (format: string, { customerId }: TestDetail): string =>
  urlOf(rosterCalls.downloadRosterTemplate, { query: { format, customerId } });

export function RosterPage(): ReactNode {
  return (
    <TestFrame
      title={rosters.title}
      actions={(test) => (
        <>
          <DownloadButton href={templateUrl('xlsx', test)}>{rosters.templateXlsx}</DownloadButton>
          <DownloadButton href={templateUrl('csv', test)}>{rosters.templateCsv}</DownloadButton>
        </>
      )}
    >
      {(test) => (
        <>
          {test.state === 'closed' && (
            <Notice tone="info">{test.isClosedOut ? rosters.closedOut : rosters.ended}</Notice>
          )}
          <Import key={test.id} test={test} />
          <Panel title={rosters.history}>
            <UploadHistory testId={test.id} />
          </Panel>
        </>
      )}
    </TestFrame>
  );
}
