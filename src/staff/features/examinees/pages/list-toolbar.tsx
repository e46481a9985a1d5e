import { Group } from '@mantine/core';
import { IconFiles, IconQrcode, IconReportAnalytics, IconUpload } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { examineeEditCalls } from '../../../../contract/examinee-edits.ts';
import type { TestDetail } from '../../../../contract/tests.ts';
import { type Action, MenuButton } from '../../../ui/actions.tsx';
import { useCan } from '../../../ui/api/session.ts';
import { useRecord } from '../../../ui/api/use-call.ts';
import { batches } from '../../batches/messages.ts';
import { batchPaths } from '../../batches/paths.ts';
import { testExports } from '../../exports/export-actions.tsx';
import { GroupReportDialog } from '../../reports/group-report-dialog.tsx';
import { rosterPaths } from '../../rosters/paths.ts';
import { slipPaths } from '../../slips/paths.ts';
import { WeightChoice } from '../../weights/weight-choice.tsx';
import { AddExamineeButton } from '../add-button.tsx';
import { examineeList as texts } from '../messages.ts';
import { type ListQuery, useNarrowingFilter } from '../use-list-view.ts';
import { FilteredPdfDialog } from './filtered-pdf-dialog.tsx';

interface ListedProps {
  test: TestDetail;
  filter: ListQuery;
  onClose: () => void;
}

function ListedPdfDialog({ test: { id, customerId }, filter, onClose }: ListedProps): ReactNode {
  const query = useRecord(examineeEditCalls.listExamineeIds, { params: { id }, query: filter });
  return (
    <FilteredPdfDialog
      customerId={customerId}
      query={query}
      peopleIn={({ ids }) => [{ testId: id, examineeIds: ids }]}
      onClose={onClose}
    />
  );
}

/** The progress view's toolbar. A viewer sees none of it. */
export function ListToolbar({ test }: { test: TestDetail }): ReactNode {
  const can = useCan();
  const filter = useNarrowingFilter(test);
  const { id, customerId } = test;
  if (!can('examinees.edit')) return null;

  const roster: Action[] = [
    {
      label: texts.roster,
      icon: IconUpload,
      to: rosterPaths.import(customerId, id),
      isHidden: !can('rosters.import'),
    },
    {
      label: texts.slips,
      icon: IconQrcode,
      to: slipPaths.ofTest(customerId, id),
      isHidden: !can('examinees.invite'),
    },
  ];
  const pdfs: Action = filter
    ? {
        label: texts.listedPdfs,
        dialog: (close) => <ListedPdfDialog test={test} filter={filter} onClose={close} />,
      }
    : { label: batches.title, to: batchPaths.ofTest(customerId, id) };
  const exports = testExports(id, filter, (value, onChange) => (
    <WeightChoice customerId={customerId} value={value} onChange={onChange} />
  ));
  const outputs: Action[] = [
    ...(can('results.export') ? exports : []),
    { ...pdfs, icon: IconFiles, isHidden: !can('reports.export') },
    {
      label: texts.groupReport,
      icon: IconReportAnalytics,
      dialog: (close) => <GroupReportDialog test={test} onClose={close} />,
      isHidden: !can('groupReports.read'),
    },
  ];

  return (
    <Group gap="xs">
      <MenuButton label={texts.rosterMenu} actions={roster} />
      <MenuButton label={texts.outputMenu} actions={outputs} />
      <AddExamineeButton test={test} />
    </Group>
  );
}
