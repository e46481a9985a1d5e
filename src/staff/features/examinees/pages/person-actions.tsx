import type { ReactNode } from 'react';
import { urlOf } from '../../../../contract/call.ts';
import { reportCalls } from '../../../../contract/reports.ts';
import { type Action, RowActions } from '../../../ui/actions.tsx';
import { useCan } from '../../../ui/api/session.ts';
import { reports } from '../../reports/messages.ts';
import { PdfDialog } from '../../reports/pdf-button.tsx';
import { examineeList } from '../messages.ts';
import { examineePaths } from '../paths.ts';
import type { TableRow } from '../selection.tsx';

interface Props {
  customerId: string;
  row: TableRow;
  /** Whether 編集 is a button, and not an entry of the menu. */
  showsEdit?: boolean;
  more?: Action[];
}

/** What can be done with one row of either view. */
export function PersonActions({ customerId, row, showsEdit, more = [] }: Props): ReactNode {
  const can = useCan();
  const { id, testId, number, name, pdfObstacle } = row;
  const edit: Action = {
    label: examineeList.edit,
    to: examineePaths.edit(customerId, testId, id),
    isHidden: !can('examinees.edit'),
  };
  const pdf: Action = {
    label: reports.pdf,
    href: urlOf(reportCalls.downloadReport, { params: { id } }),
    reason: pdfObstacle ? reports.pdfObstacles[pdfObstacle] : undefined,
    isHidden: !can(reportCalls.downloadReport.access),
  };
  const choosePdf: Action = {
    label: reports.choosePdf,
    dialog: (close) => <PdfDialog examinee={row} onClose={close} />,
    isHidden: pdf.isHidden || pdfObstacle !== null,
  };

  return (
    <RowActions
      subject={examineeList.rowName(number, name)}
      buttons={showsEdit ? [edit, pdf] : [pdf]}
      menu={[choosePdf, ...more, ...(showsEdit ? [] : [edit])]}
    />
  );
}
