import { Button, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { Reply } from '../../../contract/call.ts';
import { type Audience, invitationCalls, type Mailing } from '../../../contract/invitations.ts';
import { useCall } from '../../ui/api/use-call.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { CheckboxField, SelectField } from '../../ui/form/fields.tsx';
import { Form, SecondaryButton } from '../../ui/form/form.tsx';
import { useCallForm } from '../../ui/form/use-call-form.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { common } from '../../ui/messages/common.ts';
import { useAnnounce } from '../../ui/shell/banner.tsx';
import { MailingNotices } from './mailing-notices.tsx';
import { invitations } from './messages.ts';

const texts = invitations.send;
const kinds = (['invitation', 'reminder'] as const).map((value) => ({
  value,
  label: invitations.kinds[value],
}));

interface Props {
  testId: string;
  kind: Audience['kind'];
  /** The people to mail. By default, everyone to whom the mail is due. */
  examineeIds?: string[];
  onClose: () => void;
}

function outcomeOf({ total, sendsMail }: Reply<typeof invitationCalls.mailExaminees>): string {
  if (!sendsMail) return texts.kept(total);
  return total === 0 ? texts.alreadySent : texts.queued(total);
}

function SendForm({ testId, kind, examineeIds, onClose, mailing }: Props & { mailing: Mailing }): ReactNode {
  const announce = useAnnounce(mailing.sendsMail ? 'success' : 'warning');
  const params = { id: testId };
  const form = useCallForm(invitationCalls.mailExaminees, {
    params,
    initialValues: { kind: kind as string, includesUndelivered: false },
    // A loopback address is allowed, because the form shows a warning about it above the button.
    toBody: (values) => ({ ...values, examineeIds, allowsLoopback: mailing.isLoopback }),
    onSuccess: (reply) => {
      onClose();
      announce(outcomeOf(reply));
    },
  });
  const audience = { ...form.values, examineeIds } as Audience;
  const recipients = useCall(invitationCalls.countRecipients, { params, body: audience }, { gcTime: 0 });
  const reason = recipients.data?.total ? undefined : recipients.data ? texts.nobody : texts.counting;

  return (
    <Form
      form={{ ...form, issues: reason ? { reason } : form.issues }}
      reason={reason}
      submitLabel={mailing.isLoopback ? texts.submitAnyway : texts.submit}
      secondary={<SecondaryButton onClick={onClose}>{common.cancel}</SecondaryButton>}
    >
      <MailingNotices mailing={mailing} />
      <SelectField
        label={invitations.kind}
        hint={texts.audiences[audience.kind]}
        data={kinds}
        {...form.field('kind')}
      />
      {mailing.counts.refused + mailing.counts.failed > 0 && (
        <CheckboxField label={texts.includesUndelivered} {...form.field('includesUndelivered')} />
      )}
      <Loaded query={recipients}>
        {({ total }) => (
          <Text fw={700} role="status">
            {texts.total(total, examineeIds?.length)}
          </Text>
        )}
      </Loaded>
    </Form>
  );
}

export function SendDialog(props: Props): ReactNode {
  const query = useCall(invitationCalls.getMailing, { params: { id: props.testId } });
  return (
    <Dialog title={texts.title} onClose={props.onClose}>
      <Loaded query={query}>
        {(mailing) =>
          mailing.obstacle ? <MailingNotices mailing={mailing} /> : <SendForm {...props} mailing={mailing} />
        }
      </Loaded>
    </Dialog>
  );
}

export function MailChosenButton(props: { testId: string; examineeIds: string[] }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant="default" onClick={() => setOpen(true)}>
        {texts.chosen}
      </Button>
      {isOpen && <SendDialog {...props} kind="invitation" onClose={() => setOpen(false)} />}
    </>
  );
}
