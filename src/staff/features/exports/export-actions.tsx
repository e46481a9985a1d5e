import { IconAdjustmentsHorizontal, IconFileSpreadsheet, IconFileTypeCsv } from '@tabler/icons-react';
import { useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { type Request, urlOf } from '../../../contract/call.ts';
import type { Examinee } from '../../../contract/examinees.ts';
import { exportCalls } from '../../../contract/exports.ts';
import { screeningCalls } from '../../../contract/screening.ts';
import { isOutputDay, type OutputPeriod } from '../../../domain/reports/output-rules.ts';
import { tokyoDate } from '../../../domain/time/tokyo.ts';
import type { Action } from '../../ui/actions.tsx';
import { keyOf } from '../../ui/api/query-client.ts';
import { fetchFile } from '../../ui/api/send.ts';
import { useAnnounce } from '../../ui/shell/banner.tsx';
import { CsvDialog, ExcelDialog, type PeopleQuery, type WeightChoice } from './export-dialogs.tsx';
import { exportTexts as texts } from './messages.ts';

/** A test's own exports, with every answer and score. `filter` is the list's, while it may hide someone. */
export function testExports(
  testId: string,
  filter: PeopleQuery | undefined,
  weightChoice: WeightChoice,
): Action[] {
  return [
    {
      label: filter ? texts.downloadListedCsv : texts.downloadCsv,
      icon: IconFileTypeCsv,
      href: urlOf(exportCalls.downloadResultsCsv, { params: { id: testId }, query: filter }),
    },
    {
      label: texts.downloadExcel,
      icon: IconFileSpreadsheet,
      dialog: (close) => (
        <ExcelDialog testId={testId} filter={filter} weightChoice={weightChoice} onClose={close} />
      ),
    },
    {
      label: texts.csvOptions,
      icon: IconAdjustmentsHorizontal,
      dialog: (close) => <CsvDialog testId={testId} filter={filter} onClose={close} />,
    },
  ];
}

const tableFiles = [
  { label: texts.downloadCsv, icon: IconFileTypeCsv, call: screeningCalls.downloadCandidatesCsv },
  { label: texts.downloadExcel, icon: IconFileSpreadsheet, call: screeningCalls.downloadCandidatesXlsx },
];

type TableFileCall = (typeof tableFiles)[number]['call'];

// The browser reads a file's address after the click, so the address must outlast that.
const addressLifeMs = 60_000;

function saveFile(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), addressLifeMs);
}

export interface TableExports {
  actions: Action[];
  isBusy: boolean;
}

/** Saves the candidate table's people and columns as CSV or as a workbook. `group` says who is in the file. */
export function useTableExports(request: Request<TableFileCall>, group: string): TableExports {
  const queryClient = useQueryClient();
  const announceFailure = useAnnounce('error');
  const [isBusy, setBusy] = useState(false);

  function download(call: TableFileCall): void {
    setBusy(true);
    // Going through the query client locks the screen if the sign-in has ended.
    queryClient
      .fetchQuery({ queryKey: keyOf(call, request), queryFn: () => fetchFile(call, request), gcTime: 0 })
      .then(saveFile, (error: Error) => announceFailure(error.message))
      .finally(() => setBusy(false));
  }

  const actions = tableFiles.map(({ label, icon, call }) => ({
    label,
    icon,
    group,
    onClick: () => download(call),
  }));
  return { actions, isBusy };
}

export function certificateAction(
  test: OutputPeriod,
  { id, status }: Pick<Examinee, 'id' | 'status'>,
): Action {
  const label = texts.certificate;
  if (status !== 'finished') return { label, reason: texts.notFinished };
  if (!isOutputDay(test, tokyoDate(new Date()))) return { label, reason: texts.outsidePeriod };
  return { label, href: urlOf(exportCalls.downloadCertificate, { params: { id } }) };
}
