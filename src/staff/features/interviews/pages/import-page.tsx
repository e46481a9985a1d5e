import { Button, Group } from '@mantine/core';
import { Fragment, type ReactNode, useState } from 'react';
import { urlOf } from '../../../../contract/call.ts';
import { type ImportOutcome, interviewCalls } from '../../../../contract/interviews.ts';
import { fullDay } from '../../../../domain/interviews/days.ts';
import { useAction } from '../../../ui/api/use-call.ts';
import { DownloadButton } from '../../../ui/buttons.tsx';
import { FileField } from '../../../ui/form/file-field.tsx';
import { useUpload } from '../../../ui/form/use-upload.ts';
import { Loading } from '../../../ui/loaded.tsx';
import { common } from '../../../ui/messages/common.ts';
import { Notice } from '../../../ui/notice.tsx';
import { Panel, ResultPanel } from '../../../ui/panel.tsx';
import { useAnnounce } from '../../../ui/shell/banner.tsx';
import { CustomerFrame } from '../../../ui/shell/frames.tsx';
import { IssueTable, LongTable } from '../../../ui/table/long-table.tsx';
import { MailChoice } from '../mail-choice.tsx';
import { interviews, nameOf } from '../messages.ts';
import { interviewPaths } from '../paths.ts';
import classes from '../schedule.module.css';

const texts = interviews.import;

interface PreviewProps {
  customerId: string;
  file: File;
  outcome: ImportOutcome;
}

function Preview({ customerId, file, outcome }: PreviewProps): ReactNode {
  const announce = useAnnounce();
  const action = useAction(interviewCalls.importInterviews);
  const [skipsMail, setSkipsMail] = useState(false);
  const request = { params: { id: customerId }, query: { skipsMail: String(skipsMail) }, file };
  const { rows, errors, errorCount, warnings, addedCount, existingCount } = outcome;

  function onSuccess(stored: ImportOutcome): void {
    const day = `?date=${stored.rows[0]?.date}`;
    announce(interviews.assign.done(stored), interviewPaths.schedule(customerId) + day);
  }

  if (errorCount > 0) {
    return (
      <>
        <Notice tone="error">{texts.errorsFound(errorCount, errors.length)}</Notice>
        <IssueTable title={texts.errors} issues={errors} />
        <IssueTable title={texts.warnings} issues={warnings} />
      </>
    );
  }
  return (
    <>
      <strong>{texts.counts(outcome)}</strong>
      <Group justify="space-between">
        <MailChoice value={skipsMail} onChange={setSkipsMail} />
        <Button loading={action.isPending} onClick={() => action.mutate(request, { onSuccess })}>
          {texts.submit}
        </Button>
      </Group>
      {action.error && <Notice tone="error">{action.error.message}</Notice>}
      <IssueTable title={texts.warnings} issues={warnings} />
      <LongTable
        title={texts.rows(rows.length < addedCount + existingCount)}
        rows={rows}
        columns={[
          { header: common.issue.row, kind: 'number', cell: ({ row }) => row },
          { header: interviews.candidate, kind: 'name', cell: nameOf },
          { header: interviews.interviewer, cell: ({ interviewerName }) => interviewerName },
          { header: interviews.date, cell: ({ date }) => fullDay(date) },
          { header: interviews.time, cell: ({ time }) => time ?? common.blank },
          { header: interviews.test, kind: 'text', cell: ({ testName }) => testName },
        ]}
      />
    </>
  );
}

function ScheduleImport({ customerId }: { customerId: string }): ReactNode {
  const [file, setFile] = useState<File | null>(null);
  const [outcome, setOutcome] = useState<ImportOutcome | null>(null);
  const request = { params: { id: customerId }, query: { dryRun: 'true' } };
  const check = useUpload(interviewCalls.importInterviews, request, setOutcome);

  function choose(chosen: File): void {
    if (check.isSending) return;
    setFile(chosen);
    setOutcome(null);
    check.chooseAndSend(chosen);
  }

  return (
    <>
      <Panel>
        <FileField label={texts.file} hint={texts.fileHint} {...check.field} value={file} onChange={choose} />
        {/* A result takes this place, so that the file's field stays near it. */}
        {!outcome && (
          <dl className={classes.columns}>
            {texts.columns.map(([heading, meaning]) => (
              <Fragment key={heading}>
                <dt>{heading}</dt>
                <dd>{meaning}</dd>
              </Fragment>
            ))}
          </dl>
        )}
      </Panel>
      {check.isSending && <Loading />}
      {file && outcome && (
        <ResultPanel title={texts.preview}>
          <Preview customerId={customerId} file={file} outcome={outcome} />
        </ResultPanel>
      )}
    </>
  );
}

const templateUrl = (format: string): string =>
  urlOf(interviewCalls.downloadInterviewTemplate, { query: { format } });

export function ImportPage(): ReactNode {
  return (
    <CustomerFrame
      title={texts.title}
      actions={
        <>
          <DownloadButton href={templateUrl('xlsx')}>{texts.templateXlsx}</DownloadButton>
          <DownloadButton href={templateUrl('csv')}>{texts.templateCsv}</DownloadButton>
        </>
      }
    >
      {({ id }) => <ScheduleImport key={id} customerId={id} />}
    </CustomerFrame>
  );
}
