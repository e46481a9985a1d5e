import { Button, Group, Stack } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { urlOf } from '../../../contract/call.ts';
import type { ListedExaminee } from '../../../contract/examinees.ts';
import { reportCalls, type TestReports } from '../../../contract/reports.ts';
import { useCan } from '../../ui/api/session.ts';
import { useCall } from '../../ui/api/use-call.ts';
import { DownloadButton, ReasonedButton } from '../../ui/buttons.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { reportPicker } from '../../ui/messages/report-picker.ts';
import { keysOf, type Selection, useLastSelection } from '../../ui/reports/report-choice.ts';
import { PickerFoot, ReportPicker, ReportWeights } from '../../ui/reports/report-picker.tsx';
import { reports } from './messages.ts';

interface Person {
  id: string;
  testId: string;
}

function addressOf({ id }: Person, query: { reports?: string; weightId?: string }): string {
  return urlOf(reportCalls.downloadReport, { params: { id }, query });
}

function reportsParam(selection: Selection, test: TestReports | undefined): string | undefined {
  return test && selection.purpose !== 'default' ? keysOf(selection, test).join() : undefined;
}

interface DialogProps {
  examinee: Person;
  onClose: () => void;
}

function PdfChoice({ examinee, test, onClose }: DialogProps & { test: TestReports }): ReactNode {
  const [last, remember] = useLastSelection(test);
  const [selection, setSelection] = useState<Selection>(last);
  const [weightId, setWeightId] = useState<string>();

  function finish(): void {
    remember(selection);
    // The link has to be on the page until the browser has followed it.
    setTimeout(onClose);
  }

  return (
    <Stack>
      <ReportPicker printable={test} value={selection} onChange={setSelection} />
      <PickerFoot options={<ReportWeights weights={test.weights} value={weightId} onChange={setWeightId} />}>
        {keysOf(selection, test).length === 0 ? (
          <ReasonedButton reason={reportPicker.noneChosen}>{reports.download}</ReasonedButton>
        ) : (
          <DownloadButton
            variant="filled"
            href={addressOf(examinee, { reports: reportsParam(selection, test), weightId })}
            onClick={finish}
          >
            {reports.download}
          </DownloadButton>
        )}
      </PickerFoot>
    </Stack>
  );
}

/** Chooses the reports and the weights of one person's PDF. */
export function PdfDialog(props: DialogProps): ReactNode {
  const query = useCall(reportCalls.listTestReports, { params: { id: props.examinee.testId } });
  return (
    <Dialog isWide title={reports.choosePdf} onClose={props.onClose}>
      <Loaded query={query}>{(test) => <PdfChoice {...props} test={test} />}</Loaded>
    </Dialog>
  );
}

/** A link that repeats the user's last choice and names it, beside a button to choose anew. */
function PdfDownload({ examinee, variant }: { examinee: Person; variant: string }): ReactNode {
  const [isChoosing, setChoosing] = useState(false);
  const test = useCall(reportCalls.listTestReports, { params: { id: examinee.testId } }).data;
  const [last] = useLastSelection(test);

  return (
    <Group gap="xs">
      <Button variant="default" onClick={() => setChoosing(true)}>
        {reports.choosePdf}
      </Button>
      <DownloadButton variant={variant} href={addressOf(examinee, { reports: reportsParam(last, test) })}>
        {reports.downloadPdf}
        {reports.lastChoices[last.purpose]}
      </DownloadButton>
      {isChoosing && <PdfDialog examinee={examinee} onClose={() => setChoosing(false)} />}
    </Group>
  );
}

interface Props {
  examinee: Person & Pick<ListedExaminee, 'pdfObstacle'>;
  /** For a page whose primary button is another. */
  isSecondary?: boolean;
}

export function PdfButton({ examinee, isSecondary }: Props): ReactNode {
  const can = useCan();
  if (!can(reportCalls.downloadReport.access)) return null;

  const variant = isSecondary ? 'default' : 'filled';
  if (!examinee.pdfObstacle) return <PdfDownload examinee={examinee} variant={variant} />;
  return (
    <ReasonedButton variant={variant} reason={reports.pdfObstacles[examinee.pdfObstacle]}>
      {reports.downloadPdf}
    </ReasonedButton>
  );
}
