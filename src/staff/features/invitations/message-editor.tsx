import { NativeSelect, Stack, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { invitationCalls, type MailDraft } from '../../../contract/invitations.ts';
import { messageCalls } from '../../../contract/mail-messages.ts';
import { at } from '../../../domain/arrays.ts';
import { messageStarters } from '../../../domain/invitations/message-starters.ts';
import type { Template } from '../../../domain/invitations/templates.ts';
import { formatDateTime } from '../../../domain/time/tokyo.ts';
import { useRecords } from '../../ui/api/use-calls.ts';
import { ConfirmDialog } from '../../ui/dialog.tsx';
import type { CallForm } from '../../ui/form/use-call-form.ts';
import type { MailedTest } from './mail-sending.tsx';
import { MailTextFields } from './mail-text-fields.tsx';
import { invitations } from './messages.ts';
import { TemplatePreview } from './template-preview.tsx';
import classes from './templates.module.css';

const texts = invitations.message;

type Starter = Template & { name: string };

interface Props {
  form: CallForm<MailDraft>;
  tests: MailedTest[];
}

const isSameText = (one: Template, other: Template): boolean =>
  one.subject === other.subject && one.body === other.body;

/** The texts that these tests have sent lately, each once. */
function useSentTexts(tests: MailedTest[]): Starter[] {
  const requests = tests.map(({ testId }) => ({ params: { id: testId }, query: { pageSize: 10 } }));
  const sent = useRecords(messageCalls.listMessages, requests).data?.flatMap(({ items }) => items) ?? [];
  return sent
    .filter((message, index) => sent.findIndex((other) => isSameText(message, other)) === index)
    .map((message) => ({ ...message, name: `${formatDateTime(message.createdAt)} ${message.subject}` }));
}

/** Fills the form from a starting text or an earlier message. It asks before replacing what was typed. */
function StarterChoice({ form, tests }: Props): ReactNode {
  const [pending, setPending] = useState<Starter>();
  const sent = useSentTexts(tests);
  const starters = [...messageStarters, ...sent];
  const current = starters.findIndex((starter) => isSameText(starter, form.values));
  const isTyped = current < 0 && !isSameText(form.values, { subject: '', body: '' });

  function use({ subject, body }: Template): void {
    form.field('subject').onChange(subject);
    form.field('body').onChange(body);
    setPending(undefined);
  }

  const optionsOf = (some: Starter[]): { value: string; label: string }[] =>
    some.map((starter) => ({ value: String(starters.indexOf(starter)), label: starter.name }));

  return (
    <>
      <NativeSelect
        label={texts.starter}
        data={[
          { value: '-1', label: texts.chooseStarter, disabled: true },
          { group: texts.starters, items: optionsOf(messageStarters) },
          ...(sent.length > 0 ? [{ group: texts.sentBefore, items: optionsOf(sent) }] : []),
        ]}
        value={String(current)}
        onChange={(event) => (isTyped ? setPending : use)(at(starters, Number(event.currentTarget.value)))}
      />
      {pending && (
        <ConfirmDialog
          title={invitations.message.replaceTitle}
          confirmLabel={texts.replace}
          onConfirm={() => use(pending)}
          onClose={() => setPending(undefined)}
        >
          {texts.replaceQuestion}
        </ConfirmDialog>
      )}
    </>
  );
}

/** A message's text beside its preview. */
export function MessageEditor({ form, tests }: Props): ReactNode {
  const isValid = invitationCalls.previewMail.body.safeParse(form.values).success;
  const fault = form.values.body && (form.issues.body ?? form.issues.subject);

  return (
    <div className={classes.sideBySide}>
      <Stack gap="xs">
        <StarterChoice form={form} tests={tests} />
        <MailTextFields kind="message" subject={form.field('subject')} body={form.field('body')} rows={7} />
      </Stack>
      <Stack gap="xs" className={classes.preview}>
        <Text fw={700}>{invitations.templates.preview}</Text>
        {isValid ? (
          <TemplatePreview testId={at(tests, 0).testId} template={form.values} />
        ) : (
          <Text size="sm" c="dimmed">
            {fault || texts.previewEmpty}
          </Text>
        )}
      </Stack>
    </div>
  );
}
