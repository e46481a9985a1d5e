import { type ReactNode, useState } from 'react';
import { Navigate } from 'react-router';
import { examineeCalls } from '../../../contract/examinees.ts';
import { AccessLogButton } from '../../features/examinees/access-log-button.tsx';
import { EditButton } from '../../features/examinees/edit-button.tsx';
import { Identity } from '../../features/examinees/identity.tsx';
import { QuestionnairePanel } from '../../features/examinees/questionnaire-panel.tsx';
import { VerdictButton } from '../../features/examinees/verdict-button.tsx';
import { PdfButton } from '../../features/reports/download-buttons.tsx';
import { ProfilePanel } from '../../features/reports/profile-panel.tsx';
import { PdfWeightChoice } from '../../features/weights/weight-choice.tsx';
import { reports } from '../../messages/reports.ts';
import { usePathParam } from '../../ui/address.ts';
import { useCall } from '../../ui/api/use-call.ts';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Panel } from '../../ui/panel.tsx';
import { paths } from '../../ui/paths.ts';
import { TestFrame } from '../frames/test-frame.tsx';
import { ExamineeTabs } from './examinee-tabs.tsx';

export default function ProfilePage(): ReactNode {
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
              <Navigate to={paths.forbidden} replace />
            )
          }
        </Loaded>
      )}
    </TestFrame>
  );
}
