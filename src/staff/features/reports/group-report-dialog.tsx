import { Group, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { urlOf } from '../../../contract/call.ts';
import { reportCalls } from '../../../contract/reports.ts';
import type { TestDetail } from '../../../contract/tests.ts';
import { needsCutoff } from '../../../domain/reports/layouts/group.ts';
import { findGroupLayout, groupReports, isUsualGroupReport } from '../../../domain/reports/shared-reports.ts';
import { useCall } from '../../ui/api/use-call.ts';
import { saveGeneratedFile } from '../../ui/buttons.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { NumberField, SelectField } from '../../ui/form/fields.tsx';
import { Form, SecondaryButton } from '../../ui/form/form.tsx';
import { toNumber } from '../../ui/form/typed-values.ts';
import { useCallForm } from '../../ui/form/use-call-form.ts';
import { common } from '../../ui/messages/common.ts';
import { ReportCards } from '../../ui/reports/report-cards.tsx';
import { ReportWeights } from '../../ui/reports/report-picker.tsx';
import { groupReportTexts as texts } from './messages.ts';

interface Props {
  test: Pick<TestDetail, 'id' | 'parts' | 'reports' | 'offersGroupSummary' | 'pdfLimit'>;
  /** The people to include. By default, everyone with a score on the chosen part. */
  examineeIds?: string[];
  onClose: () => void;
}

interface Choice {
  code: string;
  measure: string;
  cutoff: string | null;
}

function asksForCutoff(key: string): boolean {
  const layout = findGroupLayout(key);
  return layout !== undefined && needsCutoff(layout);
}

function GroupReportForm({ test, examineeIds, onClose }: Props): ReactNode {
  const params = { id: test.id };
  const [weightId, setWeightId] = useState<string>();
  const weights = useCall(reportCalls.listTestReports, { params }).data?.weights ?? [];
  const usual = groupReports.filter(({ key }) => isUsualGroupReport(test, key));
  const offered = [...usual, ...groupReports.filter((report) => !usual.includes(report))];
  const measures = useCall(reportCalls.listCutoffMeasures, { params, query: { weightId } }).data?.items ?? [];
  const measuresOf = (code: string): typeof measures => measures.filter((measure) => measure.code === code);
  /** The chosen measure, or the part's first when that choice belongs to another part or other weights. */
  const measureOf = ({ code, measure }: Choice): (typeof measures)[number] | undefined =>
    measuresOf(code).find(({ key }) => key === measure) ?? measuresOf(code)[0];

  /** Until one is typed, the cutoff is the one that 傾向分析 starts with. */
  const cutoffOf = (choice: Choice): string =>
    choice.cutoff ?? String(measureOf(choice)?.defaultCutoff ?? '');

  const form = useCallForm(reportCalls.makeGroupReport, {
    params,
    initialValues: {
      report: offered[0]?.key ?? '',
      code: test.parts[0]?.code ?? '',
      measure: '',
      cutoff: null as string | null,
    },
    toBody: (values) => ({
      report: values.report,
      code: values.code,
      examineeIds,
      weightId,
      ...(asksForCutoff(values.report) && {
        measure: measureOf(values)?.key,
        cutoff: toNumber(cutoffOf(values)),
      }),
    }),
    onSuccess: (file) => {
      saveGeneratedFile(urlOf(reportCalls.fetchGroupReport, { params: file }));
      onClose();
    },
  });
  const { field, values } = form;

  /** A line typed for the scales means nothing on the total's axis, so it starts again from the middle. */
  function chooseMeasure(measure: string): void {
    const [from, to] = [measureOf(values), measureOf({ ...values, measure })];
    if (to?.defaultCutoff !== from?.defaultCutoff) field('cutoff').onChange(null);
    field('measure').onChange(measure);
  }

  return (
    <Form
      form={form}
      submitLabel={texts.download}
      secondary={<SecondaryButton onClick={onClose}>{common.cancel}</SecondaryButton>}
    >
      <Text>
        {examineeIds ? texts.aboutChosen(examineeIds.length) : texts.about}
        {test.pdfLimit !== null && texts.counted}
      </Text>
      <ReportCards
        isSingle
        title={texts.report}
        reports={offered}
        isChosen={(key) => key === values.report}
        onChange={({ key }) => field('report').onChange(key)}
      />
      <Group align="end">
        {test.parts.length > 1 && (
          <SelectField
            label={texts.part}
            data={test.parts.map((part) => ({ value: part.code, label: common.instrument(part) }))}
            {...field('code')}
            onChange={(code) => {
              field('code').onChange(code);
              field('cutoff').onChange(null);
            }}
          />
        )}
        <ReportWeights weights={weights} value={weightId} onChange={setWeightId} />
        {asksForCutoff(values.report) && (
          <>
            <SelectField
              label={texts.measure}
              width="medium"
              data={measuresOf(values.code).map(({ key, label }) => ({ value: key, label }))}
              {...field('measure')}
              value={measureOf(values)?.key ?? ''}
              onChange={chooseMeasure}
            />
            <NumberField
              label={texts.cutoff}
              hint={texts.cutoffHint}
              {...field('cutoff')}
              value={cutoffOf(values)}
            />
          </>
        )}
      </Group>
    </Form>
  );
}

export function GroupReportDialog(props: Props): ReactNode {
  return (
    <Dialog isWide title={texts.title} onClose={props.onClose}>
      <GroupReportForm {...props} />
    </Dialog>
  );
}
