import { type ReactNode, useState } from 'react';
import { invitationCalls } from '../../../../contract/invitations.ts';
import { usePathParam } from '../../../ui/address.ts';
import { useCall } from '../../../ui/api/use-call.ts';
import { Loaded } from '../../../ui/loaded.tsx';
import { PageTabs } from '../../../ui/page-tabs.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { TestFrame } from '../../tests/test-frame.tsx';
import { DeliveryNotices, MailingNotices, ReminderPlan } from '../mailing-notices.tsx';
import { invitations } from '../messages.ts';
import { MessagesTab } from '../messages-tab.tsx';
import { SendingTab } from '../sending-tab.tsx';
import { SettingsForm } from '../settings-form.tsx';
import type { Drafts } from '../templates-tab.tsx';
import { TemplatesTab } from '../templates-tab.tsx';

export function InvitationsPage(): ReactNode {
  const [drafts] = useState<Drafts>(() => new Map());
  const query = useCall(
    invitationCalls.getMailing,
    { params: { id: usePathParam('testId') } },
    { refetchInterval: ({ state }) => (state.data?.counts.queued || state.data?.delay ? 2000 : false) },
  );

  return (
    <TestFrame title={invitations.title}>
      {(test) => (
        <Loaded query={query}>
          {(mailing) => (
            <PageTabs
              tabs={[
                {
                  id: 'send',
                  label: invitations.status.title,
                  content: (
                    <>
                      <MailingNotices mailing={mailing} />
                      <SendingTab test={test} mailing={mailing} />
                    </>
                  ),
                },
                {
                  id: 'messages',
                  label: invitations.message.tab,
                  content: (
                    <>
                      <DeliveryNotices mailing={mailing} />
                      <MessagesTab test={test} />
                    </>
                  ),
                },
                {
                  id: 'templates',
                  label: invitations.templates.title,
                  content: <TemplatesTab testId={test.id} drafts={drafts} />,
                },
                {
                  id: 'settings',
                  label: invitations.settings.title,
                  content: (
                    <>
                      <DeliveryNotices mailing={mailing} />
                      <Panel>
                        <ReminderPlan mailing={mailing} />
                        <SettingsForm testId={test.id} settings={mailing.settings} />
                      </Panel>
                    </>
                  ),
                },
              ]}
            />
          )}
        </Loaded>
      )}
    </TestFrame>
  );
}
