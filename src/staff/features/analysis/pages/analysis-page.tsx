import { Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { type AnalysedTest, analysisCalls } from '../../../../contract/analysis.ts';
import type { TestDetail } from '../../../../contract/tests.ts';
import { useAddressValue } from '../../../ui/address.ts';
import { useCan } from '../../../ui/api/session.ts';
import { useCall } from '../../../ui/api/use-call.ts';
import { TextLink } from '../../../ui/buttons.tsx';
import { SecondaryButton } from '../../../ui/form/form.tsx';
import { Loaded } from '../../../ui/loaded.tsx';
import { common } from '../../../ui/messages/common.ts';
import { EmptyState, Notice } from '../../../ui/notice.tsx';
import { PageTabs } from '../../../ui/page-tabs.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { CustomerFrame } from '../../../ui/shell/frames.tsx';
import { GroupReportDialog } from '../../reports/group-report-dialog.tsx';
import { groupReportTexts } from '../../reports/messages.ts';
import { TestFrame } from '../../tests/test-frame.tsx';
import type { AnalysedPart } from '../analysed-part.ts';
import classes from '../analysis.module.css';
import { CandidatesView } from '../candidates-view.tsx';
import { Choice } from '../choice.tsx';
import { FairnessView } from '../fairness-view.tsx';
import { GroupsView } from '../groups-view.tsx';
import { analysis } from '../messages.ts';
import { analysisPaths } from '../paths.ts';
import { TrendView } from '../trend-view.tsx';
import { WeightsView } from '../weights-view.tsx';

function Views({ part, others }: { part: AnalysedPart; others: AnalysedTest[] }): ReactNode {
  const { tabs } = analysis;

  return (
    <>
      <Text size="sm" c="dimmed">
        {analysis.norm(part.normLabel)}
        {part.isSample && (
          <>
            <br />
            {analysis.sample}
          </>
        )}
      </Text>
      {part.notForSelection && <Notice tone="warning">{analysis.notForSelection}</Notice>}
      <PageTabs
        tabs={[
          { id: 'trend', label: tabs.trend, content: <TrendView part={part} others={others} /> },
          { id: 'groups', label: tabs.groups, content: <GroupsView part={part} /> },
          { id: 'candidates', label: tabs.candidates, content: <CandidatesView part={part} /> },
          {
            id: 'weights',
            label: tabs.weights,
            content: <WeightsView part={part} />,
            isHidden: part.notForSelection,
          },
          { id: 'fairness', label: tabs.fairness, content: <FairnessView part={part} /> },
        ]}
      />
    </>
  );
}

function PartAnalysis({
  others,
  ...ids
}: Pick<AnalysedPart, 'customerId' | 'testId' | 'code'> & { others: AnalysedTest[] }): ReactNode {
  const query = useCall(analysisCalls.getYardstick, {
    params: { id: ids.testId },
    query: { code: ids.code },
  });
  return (
    <Loaded query={query}>{(scoring) => <Views part={{ ...scoring, ...ids }} others={others} />}</Loaded>
  );
}

const hasScores = (part: AnalysedTest['parts'][number]): boolean => part.hasScores;

interface Props {
  customerId: string;
  /** The test whose own tab this is. Without it, the user chooses among the customer's tests. */
  testId?: string;
  /** A button that stands with the choice of part. */
  action?: ReactNode;
}

function TestChoice({ customerId, testId, action, tests }: Props & { tests: AnalysedTest[] }): ReactNode {
  const [chosenTest, chooseTest] = useAddressValue('test');
  const wantedTest = testId ?? chosenTest;
  const [wantedCode, chooseCode] = useAddressValue('code');
  // A test that a link names is shown even while empty, and never swapped for another.
  const offered = tests.filter(({ id, parts }) => id === wantedTest || parts.some(hasScores));
  const test = wantedTest ? offered.find(({ id }) => id === wantedTest) : offered[0];
  if (wantedTest && !test) {
    return (
      <Notice tone="warning">
        {analysis.testGone}
        <TextLink to={analysisPaths.ofCustomer(customerId)}>{analysis.chooseAgain}</TextLink>
      </Notice>
    );
  }

  const parts = test?.parts ?? [];
  const part = parts.find(({ code }) => code === wantedCode) ?? parts.find(hasScores) ?? parts[0];
  if (!test || !part) {
    return (
      <Panel>
        <EmptyState title={analysis.noTests}>{analysis.noTestsHint}</EmptyState>
      </Panel>
    );
  }

  const others = tests.filter(
    (other) =>
      other !== test && other.parts.some((each) => each.versionId === part.versionId && each.hasScores),
  );
  return (
    <div className={classes.choices}>
      {!testId && (
        <Choice
          label={analysis.test}
          data={offered.map(({ id, name }) => ({ value: id, label: name }))}
          value={test.id}
          onChange={chooseTest}
        />
      )}
      <Choice
        label={analysis.part}
        data={test.parts.map((each) => ({ value: each.code, label: common.instrument(each) }))}
        value={part.code}
        onChange={chooseCode}
      />
      {action}
      <PartAnalysis
        key={test.id + part.code}
        customerId={customerId}
        testId={test.id}
        code={part.code}
        others={others}
      />
    </div>
  );
}

function GroupAnalysis(props: Props): ReactNode {
  const query = useCall(analysisCalls.listAnalysedTests, { params: { id: props.customerId } });
  return <Loaded query={query}>{({ items }) => <TestChoice {...props} tests={items} />}</Loaded>;
}

export function AnalysisPage(): ReactNode {
  return (
    <CustomerFrame title={analysis.title}>{({ id }) => <GroupAnalysis customerId={id} />}</CustomerFrame>
  );
}

function GroupReportButton({ test }: { test: TestDetail }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  if (!useCan()('groupReports.read')) return null;

  return (
    <>
      <SecondaryButton onClick={() => setOpen(true)}>{groupReportTexts.title}</SecondaryButton>
      {isOpen && <GroupReportDialog test={test} onClose={() => setOpen(false)} />}
    </>
  );
}

export function TestAnalysisPage(): ReactNode {
  return (
    <TestFrame title={analysis.title}>
      {(test) => (
        <GroupAnalysis
          customerId={test.customerId}
          testId={test.id}
          action={<GroupReportButton test={test} />}
        />
      )}
    </TestFrame>
  );
}
