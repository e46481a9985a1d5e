import type { ReactNode } from 'react';
import { urlOf } from '../../../../contract/call.ts';
import { rosterCalls } from '../../../../contract/rosters.ts';
import { DownloadButton, LinkButton } from '../../../ui/buttons.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { examineePaths } from '../../examinees/paths.ts';
import { invitationPaths } from '../../invitations/paths.ts';
import { slipPaths } from '../../slips/paths.ts';
import { TestFrame } from '../../tests/test-frame.tsx';
import { rosters } from '../messages.ts';
import { RosterImport } from '../roster-import.tsx';
import { UploadHistory } from '../upload-history.tsx';

const templateUrl = (format: string): string =>
  urlOf(rosterCalls.downloadRosterTemplate, { query: { format } });

export function RosterPage(): ReactNode {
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
                    <LinkButton variant="filled" to={invitationPaths.ofTest(test.customerId, test.id)}>
                      {rosters.next.mail}
                    </LinkButton>
                    <LinkButton to={slipPaths.ofTest(test.customerId, test.id)}>
                      {rosters.next.slips}
                    </LinkButton>
                  </>
                )}
                <LinkButton to={examineePaths.list(test.customerId, test.id)}>{rosters.next.list}</LinkButton>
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
