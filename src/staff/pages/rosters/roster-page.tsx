import type { ReactNode } from 'react';
import { urlOf } from '../../../contract/call.ts';
import { rosterCalls } from '../../../contract/rosters.ts';
import { RosterImport } from '../../features/rosters/roster-import.tsx';
import { UploadHistory } from '../../features/rosters/upload-history.tsx';
import { rosters } from '../../messages/rosters.ts';
import { DownloadButton, LinkButton } from '../../ui/buttons.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Panel } from '../../ui/panel.tsx';
import { paths } from '../../ui/paths.ts';
import { TestFrame } from '../frames/test-frame.tsx';

const templateUrl = (format: string): string =>
  urlOf(rosterCalls.downloadRosterTemplate, { query: { format } });

export default function RosterPage(): ReactNode {
  return (
    <TestFrame
      title={rosters.title}
      actions={() => (
        <>
          <DownloadButton href={templateUrl('xlsx')}>{rosters.templateXlsx}</DownloadButton>
          <DownloadButton href={templateUrl('csv')}>{rosters.templateCsv}</DownloadButton>
        </>
      )}
    >
      {(test) => (
        <>
          {test.state === 'closed' && (
            <Notice tone="info">{test.isClosedOut ? rosters.closedOut : rosters.ended}</Notice>
          )}
          <RosterImport
            key={test.id}
            testId={test.id}
            isClosedOut={test.isClosedOut}
            nextSteps={
              <>
                {test.state !== 'closed' && (
                  <>
                    <LinkButton variant="filled" to={paths.invitations(test.customerId, test.id)}>
                      {rosters.next.mail}
                    </LinkButton>
                    <LinkButton to={paths.slips(test.customerId, test.id)}>{rosters.next.slips}</LinkButton>
                  </>
                )}
                <LinkButton to={paths.examineeList(test.customerId, test.id)}>{rosters.next.list}</LinkButton>
              </>
            }
          />
          <Panel title={rosters.history}>
            <UploadHistory testId={test.id} />
          </Panel>
        </>
      )}
    </TestFrame>
  );
}
