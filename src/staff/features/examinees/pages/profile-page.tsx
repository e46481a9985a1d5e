import { Stack, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { Navigate } from 'react-router';
import { type Examinee, examineeCalls } from '../../../../contract/examinees.ts';
import type { TestDetail } from '../../../../contract/tests.ts';
import type { SurveyAnswer } from '../../../../domain/tests/survey.ts';
import { usePathParam } from '../../../ui/address.ts';
import { useCan } from '../../../ui/api/session.ts';
import { useCall } from '../../../ui/api/use-call.ts';
import { Loaded } from '../../../ui/loaded.tsx';
import { EmptyState } from '../../../ui/notice.tsx';
import { PageTabs } from '../../../ui/page-tabs.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { shellPaths } from '../../../ui/shell/paths.ts';
import { AssistancePanels } from '../../assistance/assistance-panels.tsx';
import { assistance } from '../../assistance/messages.ts';
import { privacy } from '../../privacy/messages.ts';
import { PersonalDataPanels } from '../../privacy/personal-data-panels.tsx';
import { reports } from '../../reports/messages.ts';
import { PdfButton } from '../../reports/pdf-button.tsx';
import { ProfilePanel } from '../../reports/profile-panel.tsx';
import { TestFrame } from '../../tests/test-frame.tsx';
import { PdfWeightChoice } from '../../weights/weight-choice.tsx';
import { AccessLogButton, EditButton, VerdictButton } from '../examinee-buttons.tsx';
import { Identity } from '../identity.tsx';
import { examinees } from '../messages.ts';
import { examineePaths } from '../paths.ts';

function SurveyPanel({ answers }: { answers: SurveyAnswer[] }): ReactNode {
  return (
    <Panel title={examinees.survey}>
      {answers.length === 0 ? (
        <Text>{examinees.surveySkipped}</Text>
      ) : (
        <Stack component="dl" m={0} style={{ overflowWrap: 'anywhere' }}>
          {answers.map(({ id, question, answer }) => (
            <div key={id}>
              <Text component="dt" fw={700}>
                {question}
              </Text>
              <Text component="dd" style={{ whiteSpace: 'pre-line' }}>
                {answer}
              </Text>
            </div>
          ))}
        </Stack>
      )}
    </Panel>
  );
}

interface Props {
  test: TestDetail;
  examinee: Examinee & { asOf: string };
  /** The results tab's content, which is all that a viewer sees. */
  children: ReactNode;
}

function ExamineeTabs({ test, examinee, children }: Props): ReactNode {
  const can = useCan();
  const listPath = examineePaths.list(test.customerId, test.id);
  const others = [
    {
      id: 'assistance',
      label: assistance.tab,
      content: <AssistancePanels test={test} examinee={examinee} />,
      isHidden: !can('examinees.assist'),
    },
    {
      id: 'privacy',
      label: privacy.tab,
      content: <PersonalDataPanels examinee={examinee} listPath={listPath} />,
      isHidden: !can('privacy.manage'),
    },
  ];
  if (others.every(({ isHidden }) => isHidden)) return children;

  return <PageTabs tabs={[{ id: 'results', label: assistance.resultsTab, content: children }, ...others]} />;
}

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
                {examinee.questionnaireAnswers && <SurveyPanel answers={examinee.questionnaireAnswers} />}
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
