import { Checkbox } from '@mantine/core';
import type { ReactNode } from 'react';
import { urlOf } from '../../../contract/call.ts';
import { reportCalls } from '../../../contract/reports.ts';
import { groupSummaryKey } from '../../../domain/reports/report-keys.ts';
import { combinedReports, groupReports, type ReportChoice } from '../../../domain/reports/shared-reports.ts';
import { DownloadButton } from '../../ui/buttons.tsx';
import type { CallForm } from '../../ui/form/use-call-form.ts';
import { Notice } from '../../ui/notice.tsx';
import { FormSection } from './form-section.tsx';
import { testForm as texts } from './messages.ts';
import { OptionFields } from './option-fields.tsx';
import classes from './report-choices.module.css';
import { chosenOffers, type Offer, type TestValues } from './test-values.ts';

interface Props {
  title: string;
  hint?: string;
  /** The instrument whose reports these are. */
  code?: string;
  reports: ReportChoice[];
  isChosen: (key: string) => boolean;
  onChange: (key: string, isChosen: boolean) => void;
}

/** One group of reports, each with a checkbox and a sample to download. */
function ReportChoices({ title, hint, code, reports, isChosen, onChange }: Props): ReactNode {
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

export function ReportsTab({ form, offers }: { form: CallForm<TestValues>; offers: Offer[] }): ReactNode {
  const { field, values } = form;
  const chosen = chosenOffers(values, offers);
  const { error } = field('reports');
  const ticks = {
    isChosen: (key: string): boolean =>
      key === groupSummaryKey ? values.offersGroupSummary : values.reports.includes(key),
    onChange(key: string, isChosen: boolean): void {
      const others = values.reports.filter((other) => other !== key);
      if (key === groupSummaryKey) field('offersGroupSummary').onChange(isChosen);
      else field('reports').onChange(isChosen ? [...others, key] : others);
    },
  };

  return (
    <>
      <Notice tone="info">{chosen.length === 0 ? texts.choosePartsFirst : texts.reportsHint}</Notice>
      {chosen.map(({ code, name, reports }) => (
        <ReportChoices key={code} title={name} code={code} reports={reports} {...ticks} />
      ))}
      {chosen.length > 0 && (
        <>
          <ReportChoices title={texts.combinedReports} reports={combinedReports(chosen)} {...ticks} />
          <ReportChoices
            title={texts.groupReports}
            hint={texts.groupReportsHint}
            reports={groupReports}
            {...ticks}
          />
        </>
      )}
      {error && <Notice tone="error">{error}</Notice>}
      <FormSection title={texts.otherOutputs}>
        <OptionFields form={form} section="outputs" />
      </FormSection>
      <FormSection title={texts.pdfRules}>
        <OptionFields form={form} section="pdfRules" />
      </FormSection>
    </>
  );
}
