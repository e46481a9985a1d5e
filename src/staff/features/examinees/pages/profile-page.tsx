import { Group, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Navigate } from 'react-router';
import { type ExamineeDetail, examineeCalls } from '../../../../contract/examinees.ts';
import { logCalls } from '../../../../contract/logs.ts';
import type { TestDetail } from '../../../../contract/tests.ts';
import type { SurveyAnswer } from '../../../../domain/tests/survey.ts';
import { MenuButton } from '../../../ui/actions.tsx';
import { usePathParam } from '../../../ui/address.ts';
import { useCan } from '../../../ui/api/session.ts';
import { useCall } from '../../../ui/api/use-call.ts';
import { Loaded } from '../../../ui/loaded.tsx';
import { statusLabels } from '../../../ui/messages/common.ts';
import { EmptyState } from '../../../ui/notice.tsx';
import { PageTabs } from '../../../ui/page-tabs.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { shellPaths } from '../../../ui/shell/paths.ts';
import { Tag } from '../../../ui/tag.tsx';
import { AssistancePanels } from '../../assistance/assistance-panels.tsx';
import { assistance } from '../../assistance/messages.ts';
import { RatingsPanel } from '../../interviews/ratings-panel.tsx';
import { logPaths } from '../../logs/paths.ts';
import { privacy } from '../../privacy/messages.ts';
import { PersonalDataPanels } from '../../privacy/personal-data-panels.tsx';
import { reports } from '../../reports/messages.ts';
import { PdfButton } from '../../reports/pdf-button.tsx';
import { ProfilePanel } from '../../reports/profile-panel.tsx';
import { SummaryPanel } from '../../reports/summary-panel.tsx';
import { screeningPaths } from '../../screening/paths.ts';
import { TestFrame } from '../../tests/test-frame.tsx';
import { JobHint } from '../../weights/job-hint.tsx';
import { VerdictButton } from '../examinee-buttons.tsx';
import { headingOf, Identity, Standing } from '../identity.tsx';
import { examineeList, examinees } from '../messages.ts';
import { Neighbours } from '../neighbours.tsx';
import { examineePaths } from '../paths.ts';
import { lastTrail } from '../trail.ts';
import classes from './profile-page.module.css';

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
  examinee: ExamineeDetail;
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

/** How far someone without a result has got. With one part, the status beside their name says it all. */
function PartStatuses({ parts }: Pick<ExamineeDetail, 'parts'>): ReactNode {
  if (parts.length < 2) return null;
  return (
    <Group gap="xs" justify="center" mt="xs">
      {parts.map(({ code, status }) => (
        <Tag
          key={code}
          tone={status === 'inProgress' ? 'info' : 'neutral'}
        >{`${code}：${statusLabels[status]}`}</Tag>
      ))}
    </Group>
  );
}

function Results({ test, examinee }: Omit<Props, 'children'>): ReactNode {
  const can = useCan();
  const { id, status, parts, summary, results } = examinee;
  const couldHaveJobs = results.length === parts.length && summary.portrait.length > 0;
  const [title, next] =
    status === 'finished'
      ? [reports.endedWithoutResults, reports.endedWithoutResultsNext]
      : [reports.noResults, reports.noResultsNext];

  return (
    <>
      <SummaryPanel
        summary={summary}
        noJobs={couldHaveJobs && can('weights.manage') && <JobHint test={test} />}
      />
      <RatingsPanel examineeId={id} />
      {results.length === 0 && (
        <Panel>
          <EmptyState title={title}>
            {next}
            <PartStatuses parts={parts} />
          </EmptyState>
        </Panel>
      )}
      {results.map((result) => (
        <ProfilePanel
          key={result.code}
          result={result}
          total={summary.totals.find(({ key }) => key === `${result.code}.total`)}
        />
      ))}
    </>
  );
}

/** The verdict is the primary action for whoever may set it, and the PDF for everyone else. */
function Actions({ test, examinee }: Omit<Props, 'children'>): ReactNode {
  const can = useCan();
  const mayDecide = can('examinees.edit') && !examinee.isErased;
  const others = [
    {
      label: examineeList.edit,
      to: examineePaths.edit(test.customerId, test.id, examinee.id),
      isHidden: !can('examinees.edit'),
    },
    {
      label: examinees.accessLog,
      to: `${logPaths.securityLog}?${new URLSearchParams({ examineeId: examinee.id })}`,
      isHidden: !can(logCalls.listAuditEvents.access),
    },
  ];

  return (
    <div className={classes.actions}>
      {mayDecide && <VerdictButton testId={test.id} examinee={examinee} />}
      <PdfButton examinee={examinee} isSecondary={mayDecide} />
      <MenuButton label={reports.moreActions} actions={others} />
    </div>
  );
}

function Person({ test, examinee }: Omit<Props, 'children'>): ReactNode {
  if (examinee.testId !== test.id) return <Navigate to={shellPaths.forbidden} replace />;

  return (
    <>
      <ExamineeTabs test={test} examinee={examinee}>
        <Results test={test} examinee={examinee} />
      </ExamineeTabs>
      {examinee.questionnaireAnswers && <SurveyPanel answers={examinee.questionnaireAnswers} />}
    </>
  );
}

export function ProfilePage(): ReactNode {
  const id = usePathParam('examineeId');
  const query = useCall(examineeCalls.getExaminee, { params: { id } });
  const shown = query.data?.id === id ? query.data : undefined;
  const candidates = screeningPaths.candidates(usePathParam('id'));
  const trail = lastTrail();
  const isFromCandidates =
    trail?.address.startsWith(candidates) && trail.stops.some((stop) => stop.id === id);

  // The keys keep a dialog or a typed text from passing to the next person. The steps stay, and keep the focus.
  return (
    <TestFrame
      title={reports.title}
      section={isFromCandidates ? candidates : undefined}
      heading={shown && headingOf(shown)}
      subject={shown && <Standing examinee={shown} />}
      actions={(test) => shown && <Actions key={id} test={test} examinee={shown} />}
    >
      {(test) => (
        <>
          <div className={classes.top}>
            <div>{shown && <Identity test={test} examinee={shown} />}</div>
            <Neighbours test={test} examineeId={id} />
          </div>
          <Loaded query={query}>{(examinee) => <Person key={id} test={test} examinee={examinee} />}</Loaded>
        </>
      )}
    </TestFrame>
  );
}
