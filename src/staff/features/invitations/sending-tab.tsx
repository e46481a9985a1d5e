import { Button, Group } from '@mantine/core';
import { IconSend } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { urlOf } from '../../../contract/call.ts';
import { type Audience, invitationCalls, type Mailing } from '../../../contract/invitations.ts';
import { deliveryStates } from '../../../domain/invitations/kinds.ts';
import { DownloadButton, ReasonedButton } from '../../ui/buttons.tsx';
import { Facts } from '../../ui/facts.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Panel } from '../../ui/panel.tsx';
import { DeliveryTable, useShownState } from './delivery-table.tsx';
import { ReminderPlan } from './mailing-notices.tsx';
import { invitations } from './messages.ts';
import { SendDialog } from './send-dialog.tsx';

const texts = invitations.status;

interface Props {
  test: { id: string; customerId: string; isClosedOut: boolean };
  mailing: Mailing;
}

export function SendingTab({ test, mailing }: Props): ReactNode {
  const [kind, setKind] = useState<Audience['kind']>();
  const shownState = useShownState();
  const { counts } = mailing;
  const undelivered = counts.refused + counts.failed;
  const shownStates = deliveryStates.filter(
    (state) => counts[state] > 0 || state === 'uninvited' || state === 'sent',
  );

  return (
    <>
      <Panel>
        <Facts
          isProminent
          facts={shownStates.map((state) => ({
            label: invitations.states[state],
            value: invitations.people(counts[state]),
          }))}
        />
        {undelivered > 0 && <Notice tone="warning">{texts.undelivered(undelivered)}</Notice>}
        <Group gap="sm">
          <Button leftSection={<IconSend size={18} aria-hidden />} onClick={() => setKind('invitation')}>
            {texts.invite}
          </Button>
          <Button variant="default" onClick={() => setKind('reminder')}>
            {texts.remind}
          </Button>
          {test.isClosedOut ? (
            <ReasonedButton variant="default" reason={texts.closedOut}>
              {texts.mailMerge}
            </ReasonedButton>
          ) : (
            <DownloadButton
              href={urlOf(invitationCalls.downloadMailMergeCsv, {
                params: test,
                query: { state: shownState },
              })}
            >
              {shownState ? texts.listedMailMerge : texts.mailMerge}
            </DownloadButton>
          )}
        </Group>
        <ReminderPlan mailing={mailing} />
      </Panel>
      <Panel>
        {/* Each read of the rows is audited, so they are not polled. The key reads them again when the queue empties. */}
        <DeliveryTable key={counts.queued > 0 ? 'sending' : Object.values(counts).join()} test={test} />
      </Panel>
      {kind && <SendDialog testId={test.id} kind={kind} onClose={() => setKind(undefined)} />}
    </>
  );
}
