import { Button } from '@mantine/core';
import { IconSend } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { urlOf } from '../../../contract/call.ts';
import { type Audience, invitationCalls, type Mailing } from '../../../contract/invitations.ts';
import { deliveryStates } from '../../../domain/invitations/kinds.ts';
import { DownloadButton, ReasonedButton } from '../../ui/buttons.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Panel } from '../../ui/panel.tsx';
import { FilterBar } from '../../ui/table/filter-bar.tsx';
import { type Filter, useFilters } from '../../ui/table/filters.ts';
import { DeliveryTable } from './delivery-table.tsx';
import { InvitationForm } from './invitation-form.tsx';
import { SendingSummary } from './mailing-notices.tsx';
import { invitations } from './messages.ts';

const texts = invitations.status;

const filters: Filter<'state'>[] = [
  {
    name: 'state',
    label: texts.list,
    choices: [
      { value: '', label: texts.anyState },
      ...deliveryStates.map((value) => ({ value, label: invitations.states[value] })),
    ],
  },
];

interface Props {
  test: { id: string; name: string; customerId: string; isClosedOut: boolean };
  mailing: Mailing;
}

export function SendingTab({ test, mailing }: Props): ReactNode {
  const [kind, setKind] = useState<Audience['kind']>();
  const values = useFilters(filters);
  const state = deliveryStates.find((known) => known === values.state);
  const { counts } = mailing;
  const undelivered = counts.refused + counts.failed;
  const close = (): void => setKind(undefined);

  return (
    <Panel>
      {undelivered > 0 && <Notice tone="warning">{texts.undelivered(undelivered)}</Notice>}
      <FilterBar filters={filters} values={values}>
        {test.isClosedOut ? (
          <ReasonedButton variant="default" reason={texts.closedOut}>
            {texts.mailMerge}
          </ReasonedButton>
        ) : (
          <DownloadButton
            href={urlOf(invitationCalls.downloadMailMergeCsv, { params: test, query: { state } })}
          >
            {state ? texts.listedMailMerge : texts.mailMerge}
          </DownloadButton>
        )}
        <Button variant="default" onClick={() => setKind('reminder')}>
          {texts.remind}
        </Button>
        <Button leftSection={<IconSend size={18} aria-hidden />} onClick={() => setKind('invitation')}>
          {texts.invite}
        </Button>
      </FilterBar>
      <SendingSummary mailing={mailing} />
      {/* Each read of the rows is audited, so they are not polled. The key reads them again when the queue empties. */}
      <DeliveryTable
        key={counts.queued > 0 ? 'sending' : Object.values(counts).join()}
        test={test}
        state={state}
      />
      {kind && (
        <Dialog title={invitations.send.titles[kind]} onClose={close}>
          <InvitationForm
            kind={kind}
            tests={[{ testId: test.id, name: test.name, mailing }]}
            onClose={close}
          />
        </Dialog>
      )}
    </Panel>
  );
}
