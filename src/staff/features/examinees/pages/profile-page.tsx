import { type ReactNode, useState } from 'react';
import { Navigate } from 'react-router';
import { examineeCalls } from '../../../../contract/examinees.ts';
import { usePathParam } from '../../../ui/address.ts';
import { useCall } from '../../../ui/api/use-call.ts';
import { EmptyState } from '../../../ui/empty-state.tsx';
import { Loaded } from '../../../ui/loaded.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { shellPaths } from '../../../ui/shell/paths.ts';
import { PdfButton } from '../../reports/download-buttons.tsx';
import { reports } from '../../reports/messages.ts';
import { ProfilePanel } from '../../reports/profile-panel.tsx';
import { TestFrame } from '../../tests/test-frame.tsx';
import { PdfWeightChoice } from '../../weights/weight-choice.tsx';
import { AccessLogButton } from '../access-log-button.tsx';
import { EditButton } from '../edit-button.tsx';
import { Identity } from '../identity.tsx';
import { QuestionnairePanel } from '../questionnaire-panel.tsx';
import { VerdictButton } from '../verdict-button.tsx';
import { ExamineeTabs } from './examinee-tabs.tsx';

export function ProfilePage(): ReactNode {
  const query = useCall(examineeCalls.getExaminee, { params: { id: usePathParam('examineeId') } });
  const [weightId, setWeightId] = useState<string>();

  return (
    <TestFrame
      title={reports.title}
      actions={(test) =>
        query.data && (
          <>
            <AccessLogButton examineeId={query.data.id} />
            <EditButton test={test} examineeId={query.data.id} />
            {!query.data.isErased && <VerdictButton testId={test.id} examinee={query.data} />}
            <PdfButton weightId={weightId} examinee={query.data} />
          </>
        )
      }
    >
      {(test) => (
        <Loaded query={query}>
          {(examinee) =>
            examinee.testId === test.id ? (
              <>
                <Panel>
                  <Identity examinee={examinee} />
                  {examinee.status === 'finished' && (
                    <PdfWeightChoice customerId={test.customerId} value={weightId} onChange={setWeightId} />
                  )}
                </Panel>
                <ExamineeTabs test={test} examinee={examinee}>
                  {examinee.results.length === 0 && (
                    <Panel>
                      {examinee.status === 'finished' ? (
                        <EmptyState title={reports.endedWithoutResults}>
                          {reports.endedWithoutResultsNext}
                        </EmptyState>
                      ) : (
                        <EmptyState title={reports.noResults}>{reports.noResultsNext}</EmptyState>
                      )}
                    </Panel>
                  )}
                  {examinee.results.map((result) => (
                    <ProfilePanel key={result.code} result={result} />
                  ))}
                </ExamineeTabs>
                {examinee.questionnaireAnswers && (
                  <QuestionnairePanel answers={examinee.questionnaireAnswers} />
                )}
              </>
            ) : (
              <Navigate to={shellPaths.forbidden} replace />
            )
          }
        </Loaded>
      )}
    </TestFrame>
  );
}
