import type { ReactNode } from 'react';
import { urlOf } from '../../../contract/call.ts';
import type { ListedExaminee } from '../../../contract/examinees.ts';
import { reportCalls } from '../../../contract/reports.ts';
import { useCan } from '../../ui/api/session.ts';
import { DownloadButton, ReasonedButton } from '../../ui/buttons.tsx';
import { reports } from './messages.ts';

interface Props {
  examinee: Pick<ListedExaminee, 'id' | 'pdfObstacle'>;
  isInRow?: boolean;
  /** A master to use in place of the test's own weights. */
  weightId?: string;
}

export function PdfButton({ examinee, isInRow, weightId }: Props): ReactNode {
  const can = useCan();
  if (!can(reportCalls.downloadReport.access)) return null;

  const look = isInRow
    ? { size: 'sm', children: reports.pdf }
    : { variant: 'filled', children: reports.downloadPdf };
  if (examinee.pdfObstacle) {
    return <ReasonedButton {...look} reason={reports.pdfObstacles[examinee.pdfObstacle]} />;
  }
  return (
    <DownloadButton
      {...look}
      href={urlOf(reportCalls.downloadReport, { params: { id: examinee.id }, query: { weightId } })}
    />
  );
}
