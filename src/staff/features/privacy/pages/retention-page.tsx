import { Button, Group, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { type Expiry, privacyCalls } from '../../../../contract/privacy.ts';
import { formatDate } from '../../../../domain/time/tokyo.ts';
import { useCall } from '../../../ui/api/use-call.ts';
import { TextLink } from '../../../ui/buttons.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { Facts } from '../../../ui/facts.tsx';
import { CheckboxField, NumberField } from '../../../ui/form/fields.tsx';
import { Form, SecondaryButton } from '../../../ui/form/form.tsx';
import { toNumber } from '../../../ui/form/typed-values.ts';
import { useCallForm } from '../../../ui/form/use-call-form.ts';
import { Loaded } from '../../../ui/loaded.tsx';
import { common } from '../../../ui/messages/common.ts';
import { EmptyState, Notice } from '../../../ui/notice.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { useAnnounce } from '../../../ui/shell/banner.tsx';
import { CustomerFrame } from '../../../ui/shell/frames.tsx';
import { DataTable } from '../../../ui/table/data-table.tsx';
import { Tag } from '../../../ui/tag.tsx';
import { examineePaths } from '../../examinees/paths.ts';
import { privacy } from '../messages.ts';

const texts = privacy.retention;

interface Props {
  customerId: string;
  months: number | null;
  onClose: () => void;
}

function RetentionDialog({ customerId, months, onClose }: Props): ReactNode {
  const announce = useAnnounce();
  const [expectedMonths] = useState(months);
  const form = useCallForm(privacyCalls.setRetention, {
    params: { id: customerId },
    initialValues: { isOn: months !== null, months: String(months ?? '') },
    toBody: (values) => ({ months: values.isOn ? toNumber(values.months) : null, expectedMonths }),
    onSuccess: () => {
      announce(texts.done);
      onClose();
    },
  });

  return (
    <Dialog title={texts.title} onClose={onClose}>
      <Form
        form={form}
        submitLabel={texts.submit}
        secondary={<SecondaryButton onClick={onClose}>{common.cancel}</SecondaryButton>}
      >
        <CheckboxField label={texts.isOn} {...form.field('isOn')} />
        {form.values.isOn && <NumberField label={texts.field} hint={texts.hint} {...form.field('months')} />}
      </Form>
    </Dialog>
  );
}

const tones = { notYet: 'neutral', given: 'warning', undelivered: 'error' } as const;

function Schedule({ customerId, expiries }: { customerId: string; expiries: Expiry[] }): ReactNode {
  if (expiries.length === 0) return <EmptyState title={texts.empty}>{texts.emptyNext}</EmptyState>;

  return (
    <>
      {expiries.some(({ notice }) => notice === 'undelivered') && (
        <Notice tone="warning">{texts.undelivered}</Notice>
      )}
      <DataTable
        isStacked
        label={texts.schedule}
        rows={expiries}
        rowKey={({ testId }) => testId}
        columns={[
          {
            header: texts.test,
            kind: 'name',
            sortValue: (row) => row.testName,
            cell: (row) => (
              <TextLink to={examineePaths.list(customerId, row.testId)}>{row.testName}</TextLink>
            ),
          },
          {
            header: texts.people,
            kind: 'number',
            sortValue: (row) => row.peopleCount,
            cell: (row) => common.people(row.peopleCount),
          },
          { header: texts.endedOn, sortValue: (row) => row.endedOn, cell: (row) => formatDate(row.endedOn) },
          {
            header: texts.eraseOn,
            sortValue: (row) => row.eraseOn,
            cell: (row) => (row.notice === 'undelivered' ? common.blank : formatDate(row.eraseOn)),
          },
          {
            header: texts.notice,
            cell: ({ notice }) => <Tag tone={tones[notice]}>{texts.notices[notice]}</Tag>,
          },
        ]}
      />
    </>
  );
}

function RetentionPanels({ customerId }: { customerId: string }): ReactNode {
  const query = useCall(privacyCalls.getRetention, { params: { id: customerId } });
  const [isEditing, setEditing] = useState(false);

  return (
    <Loaded query={query}>
      {({ months, noticeAddress, expiries }) => (
        <>
          <Panel>
            <Text size="sm">{texts.about}</Text>
            <Group justify="space-between">
              <Facts
                facts={[
                  { label: texts.period, value: months === null ? texts.off : texts.months(months) },
                  {
                    label: texts.noticeTo,
                    value: noticeAddress ? texts.byMail(noticeAddress) : texts.onScreenOnly,
                  },
                ]}
              />
              <Button onClick={() => setEditing(true)}>{texts.change}</Button>
            </Group>
            {isEditing && (
              <RetentionDialog customerId={customerId} months={months} onClose={() => setEditing(false)} />
            )}
          </Panel>
          {months !== null && (
            <Panel title={texts.schedule}>
              <Schedule customerId={customerId} expiries={expiries} />
            </Panel>
          )}
        </>
      )}
    </Loaded>
  );
}

export function RetentionPage(): ReactNode {
  return (
    <CustomerFrame title={privacy.retention.title}>
      {({ id }) => <RetentionPanels customerId={id} />}
    </CustomerFrame>
  );
}
