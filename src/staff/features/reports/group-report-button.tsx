import { Button, Radio, Stack, Text } from '@mantine/core';
import { IconReportAnalytics } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { urlOf } from '../../../contract/call.ts';
import { reportCalls } from '../../../contract/reports.ts';
import { needsCutoff } from '../../../domain/reports/layouts/group.ts';
import {
  findGroupLayout,
  groupReports,
  offersGroupReport,
  type ReportChoice,
} from '../../../domain/reports/shared-reports.ts';
import { useCan } from '../../ui/api/session.ts';
import { useCall } from '../../ui/api/use-call.ts';
import { LinkButton, saveGeneratedFile } from '../../ui/buttons.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { NumberField, SelectField } from '../../ui/form/fields.tsx';
import { Form } from '../../ui/form/form.tsx';
import { toNumber } from '../../ui/form/typed-values.ts';
import { useCallForm } from '../../ui/form/use-call-form.ts';
import { Notice } from '../../ui/notice.tsx';
import { testPaths } from '../tests/paths.ts';
import { groupReportTexts as texts } from './messages.ts';

export interface GroupProps {
  test: {
    id: string;
    customerId: string;
    parts: { code: string; name: string }[];
    reports: string[];
    offersGroupSummary: boolean;
    pdfLimit: number | null;
  };
  /** The people to include. By default, everyone with a score on the chosen part. */
  examineeIds?: string[];
  /** Draws the choice of a weight master. */
  weightChoice: (value: string | undefined, onChange: (weightId?: string) => void) => ReactNode;
}

function asksForCutoff(key: string): boolean {
  const layout = findGroupLayout(key);
  return layout !== undefined && needsCutoff(layout);
}

function GroupReportForm({
  test,
  examineeIds,
  weightChoice,
  offered,
  onDone,
}: GroupProps & { offered: ReportChoice[]; onDone: () => void }): ReactNode {
  const params = { id: test.id };
  const [weightId, setWeightId] = useState<string>();
  const measures = useCall(reportCalls.listCutoffMeasures, { params, query: { weightId } }).data?.items ?? [];
  const measuresOf = (code: string): typeof measures => measures.filter((measure) => measure.code === code);
  /** The chosen measure, or the part's first when that choice belongs to another part or other weights. */
  const measureOf = ({ code, measure }: { code: string; measure: string }): string | undefined =>
    (measuresOf(code).find(({ key }) => key === measure) ?? measuresOf(code)[0])?.key;

  /** Until one is typed for this part, the cutoff is the one that 傾向分析 starts with. */
  const cutoffOf = ({ code, cutoff }: { code: string; cutoff: string | null }): string =>
    cutoff ?? String(measuresOf(code)[0]?.defaultCutoff ?? '');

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
      ...(asksForCutoff(values.report) && { measure: measureOf(values), cutoff: toNumber(cutoffOf(values)) }),
    }),
    onSuccess: (file) => {
      saveGeneratedFile(urlOf(reportCalls.fetchGroupReport, { params: file }));
      onDone();
    },
  });
  const { field, values } = form;

  return (
    <Form form={form} submitLabel={texts.download}>
      <Text>
        {examineeIds ? texts.aboutChosen(examineeIds.length) : texts.about}
        {test.pdfLimit !== null && texts.counted}
      </Text>
      <Radio.Group
        label={texts.report}
        labelProps={{ fw: 700 }}
        size="md"
        value={values.report}
        onChange={field('report').onChange}
      >
        <Stack gap="sm" mt="xs">
          {offered.map(({ key, name, description }) => (
            <Radio key={key} value={key} label={name} description={description} />
          ))}
        </Stack>
      </Radio.Group>
      {test.parts.length > 1 && (
        <SelectField
          label={texts.part}
          data={test.parts.map(({ code, name }) => ({ value: code, label: `${code} ${name}` }))}
          {...field('code')}
          onChange={(code) => {
            field('code').onChange(code);
            field('cutoff').onChange(null);
          }}
        />
      )}
      {weightChoice(weightId, setWeightId)}
      {asksForCutoff(values.report) && (
        <>
          <SelectField
            label={texts.measure}
            width="medium"
            data={measuresOf(values.code).map(({ key, label }) => ({ value: key, label }))}
            {...field('measure')}
            value={measureOf(values) ?? ''}
          />
          <NumberField
            label={texts.cutoff}
            hint={texts.cutoffHint}
            {...field('cutoff')}
            value={cutoffOf(values)}
          />
        </>
      )}
    </Form>
  );
}

export function GroupReportButton(props: GroupProps): ReactNode {
  const can = useCan();
  const [isOpen, setOpen] = useState(false);
  if (!can(reportCalls.downloadGroupReport.access)) return null;

  const offered = groupReports.filter(({ key }) => offersGroupReport(props.test, key));
  const close = (): void => setOpen(false);
  return (
    <>
      <Button
        variant="default"
        leftSection={!props.examineeIds && <IconReportAnalytics size={18} aria-hidden />}
        onClick={() => setOpen(true)}
      >
        {props.examineeIds ? texts.openChosen : texts.open}
      </Button>
      {isOpen && (
        <Dialog title={texts.title} onClose={close}>
          {offered.length === 0 ? (
            <Notice
              tone="info"
              action={
                <LinkButton to={testPaths.edit(props.test.customerId, props.test.id)}>
                  {texts.choose}
                </LinkButton>
              }
            >
              {texts.none}
            </Notice>
          ) : (
            <GroupReportForm {...props} offered={offered} onDone={close} />
          )}
        </Dialog>
      )}
    </>
  );
}
