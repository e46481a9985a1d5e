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
import type { Test } from '../../../contract/tests.ts';
import { RequestListedButton } from '../../features/batches/request-form.tsx';
import { AddExamineeButton } from '../../features/examinees/add-button.tsx';
import { useNarrowingFilter } from '../../features/examinees/use-list-view.ts';
import { CsvOptionsButton, ExportButtons } from '../../features/exports/export-buttons.tsx';
import { GroupReportButton } from '../../features/reports/group-report-button.tsx';
import type { GroupProps } from '../../features/reports/group-report-form.tsx';
import { WeightChoice } from '../../features/weights/weight-choice.tsx';
import { analysis } from '../../messages/analysis.ts';
import { batches } from '../../messages/batches.ts';
import { examineeList } from '../../messages/examinee-list.ts';
import { invitations } from '../../messages/invitations.ts';
import { norms } from '../../messages/norms.ts';
import { paper } from '../../messages/paper.ts';
import { useCan } from '../../ui/api/session.ts';
import { LinkButton } from '../../ui/buttons.tsx';
import { paths } from '../../ui/paths.ts';
import classes from './toolbar.module.css';

/** The test's other screens. */
const links = {
  roster: { ability: 'rosters.import', path: paths.roster, label: examineeList.roster, Icon: IconUpload },
  mail: { ability: 'examinees.invite', path: paths.invitations, label: invitations.title, Icon: IconMail },
  slips: { ability: 'examinees.invite', path: paths.slips, label: examineeList.slips, Icon: IconQrcode },
  batches: { ability: 'reports.export', path: paths.batches, label: batches.title, Icon: IconFiles },
  trend: {
    ability: 'analysis.read',
    path: paths.testAnalysis,
    label: analysis.title,
    Icon: IconChartHistogram,
  },
  norms: { ability: 'tests.rescore', path: paths.rescoring, label: norms.testTitle, Icon: IconRulerMeasure },
  paper: { ability: 'paper.import', path: paths.paper, label: paper.title, Icon: IconFilePencil },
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

/** What is done daily stands as buttons, and the rest as a quieter row. A viewer has none of it. */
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
