import { Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { groupSummaryKey } from '../../../domain/reports/report-keys.ts';
import { choicesAmong, defaultKeys, presetKeys, presets } from '../../../domain/reports/selection.ts';
import { findGroupLayout, groupReports, isUsualGroupReport } from '../../../domain/reports/shared-reports.ts';
import { Fold } from '../../ui/form/fold.tsx';
import type { CallForm } from '../../ui/form/use-call-form.ts';
import { Notice } from '../../ui/notice.tsx';
import { ReportCards } from '../../ui/reports/report-cards.tsx';
import { keysOf, labelOf, type Selection } from '../../ui/reports/report-choice.ts';
import { ReportPicker } from '../../ui/reports/report-picker.tsx';
import { testForm as texts } from './messages.ts';
import { OptionFold } from './option-fields.tsx';
import { chosenOffers, type Offer, type TestValues } from './test-values.ts';

interface Props {
  form: CallForm<TestValues>;
  offers: Offer[];
}

/** Chooses the reports of a download that names none. `parts` are the instruments of the test. */
function DefaultReports({ form, parts }: Pick<Props, 'form'> & { parts: Offer[] }): ReactNode {
  const [isCustom, setCustom] = useState(false);
  const stored = form.values.reports;
  const printable = { parts, defaults: defaultKeys(parts, []) };
  const keys = choicesAmong(parts, stored).map(({ key }) => key);
  const preset =
    keys.length === 0 ? 'default' : presets.find((each) => presetKeys(parts, each).join() === keys.join());
  const printed = defaultKeys(parts, keys);

  function choose(selection: Selection): void {
    setCustom(selection.purpose === 'custom');
    const personal = selection.purpose === 'default' ? [] : keysOf(selection, printable);
    form.field('reports').onChange([...personal, ...stored.filter(findGroupLayout)]);
  }

  return (
    <>
      <Text>{texts.reportsHint}</Text>
      <ReportPicker
        isCompact
        printable={printable}
        value={{ purpose: (!isCustom && preset) || 'custom', keys }}
        onChange={choose}
      />
      {keys.length > 0 && printed.join() !== keys.join() && (
        <Notice tone="info">{texts.printedByDefault(choicesAmong(parts, printed).map(labelOf))}</Notice>
      )}
    </>
  );
}

function GroupReports({ form }: Pick<Props, 'form'>): ReactNode {
  const { field, values } = form;
  const isChosen = (key: string): boolean => isUsualGroupReport(values, key);

  function onChange({ key }: { key: string }, isUsual: boolean): void {
    const others = values.reports.filter((other) => other !== key);
    if (key === groupSummaryKey) field('offersGroupSummary').onChange(isUsual);
    else field('reports').onChange(isUsual ? [...others, key] : others);
  }

  return (
    <Fold
      form={form}
      title={texts.groupReports}
      hint={texts.groupReportsHint(groupReports.filter(({ key }) => isChosen(key)).length)}
      fields={['offersGroupSummary']}
      isChanged={false}
    >
      <ReportCards
        title={texts.usualGroupReports}
        reports={groupReports}
        isChosen={isChosen}
        onChange={onChange}
      />
    </Fold>
  );
}

export function ReportsTab({ form, offers }: Props): ReactNode {
  const parts = chosenOffers(form.values, offers);
  const { error } = form.field('reports');

  return (
    <>
      {parts.length === 0 ? (
        <Notice tone="info">{texts.choosePartsFirst}</Notice>
      ) : (
        <DefaultReports form={form} parts={parts} />
      )}
      {error && <Notice tone="error">{error}</Notice>}
      <div>
        <OptionFold form={form} section="outputs" title={texts.otherOutputs} hint={texts.otherOutputsHint} />
        <GroupReports form={form} />
        <OptionFold form={form} section="pdfRules" title={texts.pdfRules} hint={texts.pdfRulesHint} />
      </div>
    </>
  );
}
