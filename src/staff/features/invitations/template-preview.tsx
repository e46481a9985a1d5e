import { Button, Group, Text } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { keepPreviousData } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { invitationCalls, type MailDraft } from '../../../contract/invitations.ts';
import { carriesLink } from '../../../domain/invitations/templates.ts';
import { useCall } from '../../ui/api/use-call.ts';
import { Dialog, DialogOutcome } from '../../ui/dialog.tsx';
import { CodeField } from '../../ui/form/fields.tsx';
import { Form, SecondaryButton } from '../../ui/form/form.tsx';
import { useCallForm } from '../../ui/form/use-call-form.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { common } from '../../ui/messages/common.ts';
import { Notice } from '../../ui/notice.tsx';
import { mail } from '../mail/messages.ts';
import { invitations } from './messages.ts';
import classes from './templates.module.css';

const texts = invitations.templates;

interface Props {
  testId: string;
  /** The template as typed, which must be valid. */
  template: MailDraft;
}

function SampleDialog({ testId, template, onClose }: Props & { onClose: () => void }): ReactNode {
  const [outcome, setOutcome] = useState<keyof typeof texts.testOutcomes>();
  const form = useCallForm(invitationCalls.sendMailSample, {
    params: { id: testId },
    initialValues: { to: '' },
    toBody: ({ to }) => ({ to, template }),
    onSuccess: (reply) => setOutcome(reply.outcome),
  });

  // The outcome is shown here, because a banner would be hidden behind the dialog of a message.
  if (outcome) {
    return (
      <Dialog title={texts.test} onClose={onClose}>
        <DialogOutcome onClose={onClose}>
          <Notice tone={outcome === 'queued' ? 'success' : 'warning'}>{texts.testOutcomes[outcome]}</Notice>
        </DialogOutcome>
      </Dialog>
    );
  }

  return (
    <Dialog title={texts.test} onClose={onClose}>
      <Form
        form={form}
        submitLabel={mail.send}
        secondary={<SecondaryButton onClick={onClose}>{common.cancel}</SecondaryButton>}
      >
        <CodeField label={mail.testAddress} width="long" inputMode="email" {...form.field('to')} />
      </Form>
    </Dialog>
  );
}

/** A text as an invented person would get it. */
export function FilledMail({ testId, template }: Props): ReactNode {
  const [settled] = useDebouncedValue(template, 400);
  const query = useCall(
    invitationCalls.previewMail,
    { params: { id: testId }, body: settled },
    { placeholderData: keepPreviousData },
  );

  return (
    <>
      <Loaded query={query}>
        {({ subject, body }) => (
          <article lang={template.language} className={classes.mail}>
            <h3>{subject}</h3>
            <p>{body}</p>
          </article>
        )}
      </Loaded>
      <Text size="sm" c="dimmed">
        {carriesLink(template.kind) ? texts.previewHint : texts.previewHintWithoutLink}
      </Text>
    </>
  );
}

export function TemplatePreview({ testId, template }: Props): ReactNode {
  const [isSending, setSending] = useState(false);
  return (
    <>
      <FilledMail testId={testId} template={template} />
      <Group>
        <Button variant="default" onClick={() => setSending(true)}>
          {texts.test}
        </Button>
      </Group>
      {isSending && <SampleDialog testId={testId} template={template} onClose={() => setSending(false)} />}
    </>
  );
}
