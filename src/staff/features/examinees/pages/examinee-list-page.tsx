import type { ReactNode } from 'react';
import { useCan } from '../../../ui/api/session.ts';
import { LinkButton } from '../../../ui/buttons.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { RequestChosenButton } from '../../batches/request-form.tsx';
import { CertificateButton } from '../../exports/export-buttons.tsx';
import { MailChosenButton } from '../../invitations/send-dialog.tsx';
import { ErasureWarning } from '../../privacy/erasure-warning.tsx';
import type { GroupProps } from '../../reports/group-report-button.tsx';
import { GroupReportButton } from '../../reports/group-report-button.tsx';
import { PdfButton } from '../../reports/pdf-button.tsx';
import { testPaths } from '../../tests/paths.ts';
import { TestFrame } from '../../tests/test-frame.tsx';
import { TestProgress } from '../../tests/test-progress.tsx';
import { PdfWeightChoice } from '../../weights/weight-choice.tsx';
import { EditButton } from '../examinee-buttons.tsx';
import { ExamineeTable } from '../examinee-table.tsx';
import { examineeList, examinees } from '../messages.ts';
import { ListToolbar } from './list-toolbar.tsx';

function pdfWeights({ customerId }: { customerId: string }): GroupProps['weightChoice'] {
  return (value, onChange) => <PdfWeightChoice customerId={customerId} value={value} onChange={onChange} />;
}

export function ExamineeListPage(): ReactNode {
  const can = useCan();
  return (
    <TestFrame
      title={examinees.list}
      pollMs={5000}
      actions={(test) =>
        can('tests.manage') && (
          <LinkButton to={testPaths.edit(test.customerId, test.id)}>{examineeList.editTest}</LinkButton>
        )
      }
    >
      {(test) => (
        <>
          <ErasureWarning customerId={test.customerId} testId={test.id} />
          <ListToolbar test={test} pdfWeights={pdfWeights(test)} />
          <Panel>
            <TestProgress test={test} />
            <ExamineeTable
              key={test.id}
              test={test}
              rowActions={(examinee) => (
                <>
                  <EditButton size="sm" test={test} examineeId={examinee.id} />
                  <PdfButton isInRow examinee={examinee} />
                  <CertificateButton test={test} examinee={examinee} />
                </>
              )}
              selectionActions={(ids) => (
                <>
                  <MailChosenButton testId={test.id} examineeIds={ids} />
                  <RequestChosenButton test={test} examineeIds={ids} weightChoice={pdfWeights(test)} />
                  <GroupReportButton test={test} examineeIds={ids} weightChoice={pdfWeights(test)} />
                </>
              )}
            />
          </Panel>
        </>
      )}
    </TestFrame>
  );
}
