import { Checkbox } from '@mantine/core';
import type { ReactNode } from 'react';
import { urlOf } from '../../../contract/call.ts';
import { reportCalls } from '../../../contract/reports.ts';
import type { ReportChoice } from '../../../domain/reports/shared-reports.ts';
import { DownloadButton } from '../../ui/buttons.tsx';
import { testForm as texts } from './messages.ts';
import classes from './report-choices.module.css';

interface Props {
  title: string;
  hint?: string;
  /** The instrument whose reports these are. */
  code?: string;
  reports: ReportChoice[];
  isChosen: (key: string) => boolean;
  onChange: (key: string, isChosen: boolean) => void;
}

/** One group of the catalogue: a box to tick and a sample for each report. */
export function ReportChoices({ title, hint, code, reports, isChosen, onChange }: Props): ReactNode {
  return (
    <fieldset className={classes.group}>
      <legend className={classes.title}>{title}</legend>
      {hint && <p className={classes.hint}>{hint}</p>}
      {reports.map(({ key, name, description }) => {
        const label = code ? texts.reportOf(code, name) : name;
        return (
          <div key={key} className={classes.report}>
            <Checkbox
              label={label}
              description={description}
              checked={isChosen(key)}
              onChange={(event) => onChange(key, event.currentTarget.checked)}
            />
            <DownloadButton
              size="sm"
              aria-label={texts.sampleOf(label)}
              href={urlOf(reportCalls.downloadSample, { query: { key } })}
            >
              {texts.sample}
            </DownloadButton>
          </div>
        );
      })}
    </fieldset>
  );
}
