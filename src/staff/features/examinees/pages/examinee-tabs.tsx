import type { ReactNode } from 'react';
import type { Examinee } from '../../../../contract/examinees.ts';
import type { TestDetail } from '../../../../contract/tests.ts';
import { useCan } from '../../../ui/api/session.ts';
import { PageTabs } from '../../../ui/page-tabs.tsx';
import { AssistancePanels } from '../../assistance/assistance-panels.tsx';
import { assistance } from '../../assistance/messages.ts';
import { privacy } from '../../privacy/messages.ts';
import { PersonalDataPanels } from '../../privacy/personal-data-panels.tsx';
import { examineePaths } from '../paths.ts';

interface Props {
  test: TestDetail;
  examinee: Examinee & { asOf: string };
  /** The results, which are all that a viewer sees. */
  children: ReactNode;
}

export function ExamineeTabs({ test, examinee, children }: Props): ReactNode {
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
