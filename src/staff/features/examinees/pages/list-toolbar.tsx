import {
  IconChartHistogram,
  IconFilePencil,
  IconFiles,
  IconMail,
  IconQrcode,
  IconRulerMeasure,
  IconUpload,
} from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Test } from '../../../../contract/tests.ts';
import { useCan } from '../../../ui/api/session.ts';
import { LinkButton } from '../../../ui/buttons.tsx';
import { analysis } from '../../analysis/messages.ts';
import { analysisPaths } from '../../analysis/paths.ts';
import { batches } from '../../batches/messages.ts';
import { batchPaths } from '../../batches/paths.ts';
import { RequestListedButton } from '../../batches/request-form.tsx';
import { CsvOptionsButton, ExportButtons } from '../../exports/export-buttons.tsx';
import { invitations } from '../../invitations/messages.ts';
import { invitationPaths } from '../../invitations/paths.ts';
import { norms } from '../../norms/messages.ts';
import { normPaths } from '../../norms/paths.ts';
import { paper } from '../../paper/messages.ts';
import { paperPaths } from '../../paper/paths.ts';
import type { GroupProps } from '../../reports/group-report-button.tsx';
import { GroupReportButton } from '../../reports/group-report-button.tsx';
import { rosterPaths } from '../../rosters/paths.ts';
import { slipPaths } from '../../slips/paths.ts';
import { WeightChoice } from '../../weights/weight-choice.tsx';
import { AddExamineeButton } from '../add-button.tsx';
import { examineeList } from '../messages.ts';
import { useNarrowingFilter } from '../use-list-view.ts';
import classes from './toolbar.module.css';

/** The toolbar's links to the test's other screens. */
const links = {
  roster: {
    ability: 'rosters.import',
    path: rosterPaths.import,
    label: examineeList.roster,
    Icon: IconUpload,
  },
  mail: {
    ability: 'examinees.invite',
    path: invitationPaths.ofTest,
    label: invitations.title,
    Icon: IconMail,
  },
  slips: { ability: 'examinees.invite', path: slipPaths.ofTest, label: examineeList.slips, Icon: IconQrcode },
  batches: { ability: 'reports.export', path: batchPaths.ofTest, label: batches.title, Icon: IconFiles },
  trend: {
    ability: 'analysis.read',
    path: analysisPaths.ofTest,
    label: analysis.title,
    Icon: IconChartHistogram,
  },
  norms: {
    ability: 'tests.rescore',
    path: normPaths.rescoring,
    label: norms.testTitle,
    Icon: IconRulerMeasure,
  },
  paper: { ability: 'paper.import', path: paperPaths.import, label: paper.title, Icon: IconFilePencil },
} as const;

type GroupName = keyof typeof examineeList.tools;

function ToolGroup({ name, children }: { name: GroupName; children: ReactNode }): ReactNode {
  return (
    <fieldset className={classes.group} data-quiet={name === 'others' || undefined}>
      <legend>{examineeList.tools[name]}</legend>
      {children}
    </fieldset>
  );
}

interface Props {
  test: GroupProps['test'] & Pick<Test, 'startsAt' | 'state'>;
  pdfWeights: GroupProps['weightChoice'];
}

/** The examinee list's toolbar: daily tasks as buttons, and the rest in a quieter row. A viewer sees none of it. */
export function ListToolbar({ test, pdfWeights }: Props): ReactNode {
  const can = useCan();
  const filter = useNarrowingFilter(test);
  const { id, customerId } = test;
  if (!can('examinees.edit')) return null;

  function link(name: keyof typeof links): ReactNode {
    const { ability, path, label, Icon } = links[name];
    if (!can(ability)) return null;
    return (
      <LinkButton to={path(customerId, id)} leftSection={<Icon size={18} aria-hidden />}>
        {label}
      </LinkButton>
    );
  }

  return (
    <div className={classes.toolbar}>
      <ToolGroup name="inviting">
        <AddExamineeButton test={test} />
        {link('roster')}
        {link('mail')}
        {link('slips')}
      </ToolGroup>
      <ToolGroup name="results">
        <ExportButtons
          test={test}
          filter={filter}
          weightChoice={(value, onChange) => (
            <WeightChoice customerId={customerId} value={value} onChange={onChange} />
          )}
        />
        {filter ? (
          <RequestListedButton test={test} filter={filter} weightChoice={pdfWeights} />
        ) : (
          link('batches')
        )}
      </ToolGroup>
      <ToolGroup name="others">
        <CsvOptionsButton test={test} filter={filter} />
        <GroupReportButton test={test} weightChoice={pdfWeights} />
        {link('trend')}
        {link('norms')}
        {link('paper')}
      </ToolGroup>
    </div>
  );
}
