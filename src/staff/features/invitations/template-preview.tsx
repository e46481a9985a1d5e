import { Button, Group, Text } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { keepPreviousData } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { invitationCalls, type MailTemplate } from '../../../contract/invitations.ts';
import { useCall } from '../../ui/api/use-call.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { CodeField } from '../../ui/form/fields.tsx';
import { Form, SecondaryButton } from '../../ui/form/form.tsx';
import { useCallForm } from '../../ui/form/use-call-form.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { common } from '../../ui/messages/common.ts';
import { useAnnounce } from '../../ui/shell/banner.tsx';
import { mail } from '../mail/messages.ts';
import { invitations } from './messages.ts';
import classes from './templates.module.css';

const texts = invitations.templates;

interface Props {
  testId: string;
  /** The template as typed, which must be valid. */
  template: MailTemplate;
}

function SampleDialog({ testId, template, onClose }: Props & { onClose: () => void }): ReactNode {
  const announce = useAnnounce();
  const warn = useAnnounce('warning');
  const form = useCallForm(invitationCalls.sendMailSample, {
    params: { id: testId },
    initialValues: { to: '' },
    toBody: ({ to }) => ({ to, template }),
    onSuccess: ({ outcome }) => {
      onClose();
      (outcome === 'queued' ? announce : warn)(texts.testOutcomes[outcome]);
    },
  });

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

export function TemplatePreview({ testId, template }: Props): ReactNode {
  const [isSending, setSending] = useState(false);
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
        {texts.previewHint}
      </Text>
      <Group>
        <Button variant="default" onClick={() => setSending(true)}>
          {texts.test}
        </Button>
      </Group>
      {isSending && <SampleDialog testId={testId} template={template} onClose={() => setSending(false)} />}
    </>
  );
}
