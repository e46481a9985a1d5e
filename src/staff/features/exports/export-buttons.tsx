import { Button } from '@mantine/core';
import { IconAdjustmentsHorizontal, IconFileSpreadsheet } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { urlOf } from '../../../contract/call.ts';
import type { Examinee } from '../../../contract/examinees.ts';
import { exportCalls } from '../../../contract/exports.ts';
import { isOutputDay, type OutputPeriod } from '../../../domain/reports/output-rules.ts';
import { tokyoDate } from '../../../domain/time/tokyo.ts';
import { useCan } from '../../ui/api/session.ts';
import { DownloadButton, ReasonedButton } from '../../ui/buttons.tsx';
import type { PeopleQuery } from './export-dialogs.tsx';
import { CsvDialog, ExcelDialog, type WeightChoice } from './export-dialogs.tsx';
import { exportTexts as texts } from './messages.ts';

interface ExportProps {
  test: { id: string };
  /** The list's filters, while they may hide someone. */
  filter?: PeopleQuery;
  weightChoice?: WeightChoice;
}

export function ExportButtons({ test: { id }, filter, weightChoice }: ExportProps): ReactNode {
  const can = useCan();
  const [isOpen, setOpen] = useState(false);
  if (!can(exportCalls.downloadResultsCsv.access)) return null;

  return (
    <>
      <DownloadButton href={urlOf(exportCalls.downloadResultsCsv, { params: { id }, query: filter })}>
        {filter ? texts.downloadListedCsv : texts.downloadCsv}
      </DownloadButton>
      <Button
        variant="default"
        leftSection={<IconFileSpreadsheet size={18} aria-hidden />}
        onClick={() => setOpen(true)}
      >
        {texts.downloadExcel}
      </Button>
      {isOpen && (
        <ExcelDialog testId={id} filter={filter} weightChoice={weightChoice} onClose={() => setOpen(false)} />
      )}
    </>
  );
}

export function CsvOptionsButton({ test, filter }: Omit<ExportProps, 'weightChoice'>): ReactNode {
  const can = useCan();
  const [isOpen, setOpen] = useState(false);
  if (!can(exportCalls.downloadResultsCsv.access)) return null;

  return (
    <>
      <Button
        variant="default"
        leftSection={<IconAdjustmentsHorizontal size={18} aria-hidden />}
        onClick={() => setOpen(true)}
      >
        {texts.csvOptions}
      </Button>
      {isOpen && <CsvDialog testId={test.id} filter={filter} onClose={() => setOpen(false)} />}
    </>
  );
}

interface CertificateProps {
  test: OutputPeriod & { offersCertificate: boolean };
  examinee: Pick<Examinee, 'id' | 'status'>;
}

export function CertificateButton({ test, examinee }: CertificateProps): ReactNode {
  const can = useCan();
  if (!test.offersCertificate || !can(exportCalls.downloadCertificate.access)) return null;

  const look = { size: 'sm', children: texts.certificate };
  if (examinee.status !== 'finished') return <ReasonedButton {...look} reason={texts.notFinished} />;
  if (!isOutputDay(test, tokyoDate(new Date())))
    return <ReasonedButton {...look} reason={texts.outsidePeriod} />;
  const href = urlOf(exportCalls.downloadCertificate, { params: { id: examinee.id } });
  return <DownloadButton {...look} href={href} />;
}
