import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { type Application, applicationCalls } from '../../../contract/applications.ts';
import { hasEnded } from '../../../domain/time/period.ts';
import { ActionDialog } from '../../ui/action-dialog.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { TextField } from '../../ui/form/fields.tsx';
import { Form, SecondaryButton } from '../../ui/form/form.tsx';
import { useCallForm } from '../../ui/form/use-call-form.ts';
import { common } from '../../ui/messages/common.ts';
import { Notice } from '../../ui/notice.tsx';
import { useAnnounce } from '../../ui/shell/banner.tsx';
import { applications } from './messages.ts';

interface Props {
  application: Application;
  onClose: () => void;
}

function ApproveDialog({ application: { id, name, seats, codes, endsAt }, onClose }: Props): ReactNode {
  const { action, title, done, consequences, ended } = applications.approve;
  return (
    <ActionDialog
      call={applicationCalls.approveApplication}
      title={title}
      request={{ params: { id } }}
      confirmLabel={action}
      done={done(name)}
      onClose={onClose}
    >
      <Text>{consequences(name, seats * codes.length)}</Text>
      {hasEnded(new Date(endsAt), new Date()) && <Notice tone="warning">{ended}</Notice>}
    </ActionDialog>
  );
}

function WithdrawDialog({ application: { id, name }, onClose }: Props): ReactNode {
  const { action, title, done, consequences } = applications.withdraw;
  return (
    <ActionDialog
      call={applicationCalls.withdrawApplication}
      title={title}
      request={{ params: { id } }}
      confirmLabel={action}
      done={done(name)}
      onClose={onClose}
    >
      <Text>{consequences(name)}</Text>
    </ActionDialog>
  );
}

function DeclineDialog({ application: { id, name }, onClose }: Props): ReactNode {
  const { action, done, title } = applications.decline;
  const announce = useAnnounce();
  const form = useCallForm(applicationCalls.declineApplication, {
    params: { id },
    initialValues: { reply: '' },
    onSuccess: () => {
      announce(done(name));
      onClose();
    },
  });

  return (
    <Dialog title={title(name)} onClose={onClose}>
      <Form
        form={form}
        submitLabel={action}
        secondary={<SecondaryButton onClick={onClose}>{common.cancel}</SecondaryButton>}
      >
        <TextField label={applications.reply} hint={applications.replyHint} {...form.field('reply')} />
      </Form>
    </Dialog>
  );
}

const dialogs = { approve: ApproveDialog, decline: DeclineDialog, withdraw: WithdrawDialog };

export type Decision = keyof typeof dialogs;

export function DecisionDialog({ decision, ...props }: Props & { decision: Decision }): ReactNode {
  const Chosen = dialogs[decision];
  return <Chosen {...props} />;
}
