import { Checkbox, Radio } from '@mantine/core';
import { type ReactNode, useId } from 'react';
import { urlOf } from '../../../contract/call.ts';
import { reportCalls } from '../../../contract/reports.ts';
import type { ReportChoice } from '../../../domain/reports/shared-reports.ts';
import { withOwner } from '../api/owner.ts';
import { DownloadLink } from '../buttons.tsx';
import { reportPicker as texts } from '../messages/report-picker.ts';
import { Tag } from '../tag.tsx';
import { labelOf } from './report-choice.ts';
import classes from './reports.module.css';

function Thumbnail({ report: { key } }: { report: ReportChoice }): ReactNode {
  const address = withOwner(urlOf(reportCalls.getSampleThumbnail, { query: { key } }));
  return <img loading="lazy" className={classes.thumbnail} src={address} alt="" width={360} height={509} />;
}

function SampleLink({ report }: { report: ReportChoice }): ReactNode {
  return (
    <DownloadLink
      className={classes.sample}
      aria-label={texts.sampleOf(labelOf(report))}
      href={urlOf(reportCalls.downloadSample, { query: { key: report.key } })}
    >
      {texts.sample}
    </DownloadLink>
  );
}

/** The first pages of a file's reports, in the order of printing. */
export function ReportPages({
  reports,
  isCompact,
}: {
  reports: ReportChoice[];
  isCompact?: boolean;
}): ReactNode {
  return (
    <ol className={classes.pages} data-compact={isCompact || undefined} aria-label={texts.contents}>
      {reports.map((report) => (
        <li key={report.key}>
          <Thumbnail report={report} />
          <strong>{labelOf(report)}</strong>
          <SampleLink report={report} />
        </li>
      ))}
    </ol>
  );
}

interface Props {
  title: string;
  hint?: string;
  reports: ReportChoice[];
  /** Offers one of the reports, in place of any number of them. */
  isSingle?: boolean;
  isChosen: (key: string) => boolean;
  onChange: (report: ReportChoice, isChosen: boolean) => void;
}

/** One group of reports to choose from, each with its first page and a sample to download. */
export function ReportCards({ title, hint, reports, isSingle, isChosen, onChange }: Props): ReactNode {
  const id = useId();
  const Control = isSingle ? Radio : Checkbox;

  return (
    <fieldset className={classes.group}>
      <legend>{title}</legend>
      {hint && <p>{hint}</p>}
      <div className={classes.cards}>
        {reports.map((report) => (
          <div key={report.key} className={classes.card}>
            <Thumbnail report={report} />
            <Control
              name={id}
              size="sm"
              label={labelOf(report)}
              aria-describedby={`${id}-${report.key}`}
              classNames={{ label: classes.cardLabel }}
              checked={isChosen(report.key)}
              onChange={(event) => onChange(report, event.currentTarget.checked)}
            />
            <p id={`${id}-${report.key}`}>{report.description}</p>
            <div className={classes.cardFoot}>
              <SampleLink report={report} />
              {report.reader === 'examinee' && <Tag tone="info">{texts.forExaminee}</Tag>}
            </div>
          </div>
        ))}
      </div>
    </fieldset>
  );
}
