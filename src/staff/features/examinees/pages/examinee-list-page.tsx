import { Group } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { exportCalls } from '../../../../contract/exports.ts';
import type { TestDetail } from '../../../../contract/tests.ts';
import { useAddressValue } from '../../../ui/address.ts';
import { useCan } from '../../../ui/api/session.ts';
import { Panel } from '../../../ui/panel.tsx';
import { Switcher } from '../../../ui/switcher.tsx';
import { certificateAction } from '../../exports/export-actions.tsx';
import { ErasureWarning } from '../../privacy/erasure-warning.tsx';
import { ResultsView } from '../../screening/pages/results-view.tsx';
import { TestFrame } from '../../tests/test-frame.tsx';
import { TestProgress } from '../../tests/test-progress.tsx';
import { ExamineeTable } from '../examinee-table.tsx';
import { examineeList, examinees } from '../messages.ts';
import { useSelection } from '../selection.tsx';
import { ListToolbar } from './list-toolbar.tsx';
import { PersonActions } from './person-actions.tsx';
import { SelectionActions } from './selection-actions.tsx';

function ProgressView({ test, switcher }: { test: TestDetail; switcher: ReactNode }): ReactNode {
  const can = useCan();
  const selection = useSelection();
  const hasCertificates = test.offersCertificate && can(exportCalls.downloadCertificate.access);

  return (
    <>
      <Group justify="space-between" gap="xs">
        <Group gap="md">
          {switcher}
          <TestProgress test={test} />
        </Group>
        <ListToolbar test={test} />
      </Group>
      <ExamineeTable
        test={test}
        selection={selection}
        rowActions={(row) => (
          <PersonActions
            showsEdit
            customerId={test.customerId}
            row={row}
            more={hasCertificates ? [certificateAction(test, row)] : []}
          />
        )}
      />
      <SelectionActions customerId={test.customerId} selection={selection} />
    </>
  );
}

function Views({ test }: { test: TestDetail }): ReactNode {
  const [view, setView] = useAddressValue('view');
  const [hasSwitched, setSwitched] = useState(false);
  const showsResults = view === 'results';

  function show(chosen: string): void {
    setSwitched(true);
    setView(chosen);
  }

  const { label, progress, results } = examineeList.views;
  const switcher = (
    <Switcher
      label={label}
      takesFocus={hasSwitched}
      options={[
        { label: progress, isOn: !showsResults, onClick: () => show('') },
        { label: results, isOn: showsResults, onClick: () => show('results') },
      ]}
    />
  );

  if (!showsResults) return <ProgressView test={test} switcher={switcher} />;
  return <ResultsView customerId={test.customerId} testIds={[test.id]} lead={switcher} />;
}

export function ExamineeListPage(): ReactNode {
  return (
    <TestFrame title={examinees.list} pollMs={5000}>
      {(test) => (
        <>
          <ErasureWarning customerId={test.customerId} testId={test.id} />
          <Panel>
            <Views key={test.id} test={test} />
          </Panel>
        </>
      )}
    </TestFrame>
  );
}
