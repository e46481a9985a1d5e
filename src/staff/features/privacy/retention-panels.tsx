import { Group, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { type Expiry, privacyCalls } from '../../../contract/privacy.ts';
import { formatDate } from '../../../domain/time/tokyo.ts';
import { useCall } from '../../ui/api/use-call.ts';
import { TextLink } from '../../ui/buttons.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Facts } from '../../ui/facts.tsx';
import { SecondaryButton } from '../../ui/form/form.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { common } from '../../ui/messages/common.ts';
import { Notice } from '../../ui/notice.tsx';
import { Panel } from '../../ui/panel.tsx';
import { DataTable } from '../../ui/table/data-table.tsx';
import { Tag } from '../../ui/tag.tsx';
import { examineePaths } from '../examinees/paths.ts';
import { privacy } from './messages.ts';
import { RetentionDialog } from './retention-dialog.tsx';

const texts = privacy.retention;
const tones = { notYet: 'neutral', given: 'warning', undelivered: 'error' } as const;

function Schedule({ customerId, expiries }: { customerId: string; expiries: Expiry[] }): ReactNode {
  if (expiries.length === 0) return <EmptyState title={texts.empty}>{texts.emptyNext}</EmptyState>;

  return (
    <>
      {expiries.some(({ notice }) => notice === 'undelivered') && (
        <Notice tone="warning">{texts.undelivered}</Notice>
      )}
      <DataTable
        label={texts.schedule}
        rows={expiries}
        rowKey={({ testId }) => testId}
        columns={[
          {
            header: texts.test,
            kind: 'name',
            cell: (row) => (
              <TextLink to={examineePaths.list(customerId, row.testId)}>{row.testName}</TextLink>
            ),
          },
          { header: texts.people, kind: 'number', cell: (row) => common.people(row.peopleCount) },
          { header: texts.endedOn, cell: (row) => formatDate(row.endedOn) },
          {
            header: texts.eraseOn,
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

export function RetentionPanels({ customerId }: { customerId: string }): ReactNode {
  const query = useCall(privacyCalls.getRetention, { params: { id: customerId } });
  const [isEditing, setEditing] = useState(false);

  return (
    <Loaded query={query}>
      {({ months, noticeAddress, expiries }) => (
        <>
          <Panel>
            <Text maw="44rem">{texts.about}</Text>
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
              <SecondaryButton onClick={() => setEditing(true)}>{texts.change}</SecondaryButton>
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
