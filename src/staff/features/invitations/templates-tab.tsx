import { Group, NativeSelect, Text } from '@mantine/core';
import { type ReactNode, useEffect } from 'react';
import { invitationCalls, type MailTemplate } from '../../../contract/invitations.ts';
import { defaultTemplates } from '../../../domain/invitations/default-templates.ts';
import { mailKinds, mailLanguages } from '../../../domain/invitations/kinds.ts';
import type { Template } from '../../../domain/invitations/templates.ts';
import { useAddressValue } from '../../ui/address.ts';
import { useCall } from '../../ui/api/use-call.ts';
import { Form, SecondaryButton } from '../../ui/form/form.tsx';
import { type CallForm, useCallForm } from '../../ui/form/use-call-form.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { Panel } from '../../ui/panel.tsx';
import { useAnnounce } from '../../ui/shell/banner.tsx';
import { MailTextFields } from './mail-text-fields.tsx';
import { invitations } from './messages.ts';
import { TemplatePreview } from './template-preview.tsx';
import classes from './templates.module.css';

const texts = invitations.templates;

/** `expected` is the text that the draft began from, or was last saved as. */
type Draft = MailTemplate & { expected: Template };

/** Unsaved templates, kept while another template or tab is on show. */
export type Drafts = Map<string, Draft>;

interface Props {
  testId: string;
  saved: MailTemplate;
  drafts: Drafts;
}

function TemplateEditor({ testId, saved, drafts }: Props): ReactNode {
  const announce = useAnnounce();
  const { kind, language } = saved;
  const draftKey = `${testId} ${kind} ${language}`;
  const form: CallForm<Draft> = useCallForm(invitationCalls.saveMailTemplate, {
    params: { id: testId },
    initialValues: drafts.get(draftKey) ?? { ...saved, expected: saved },
    onSuccess: () => {
      if (typed) form.field('expected').onChange({ subject: typed.subject, body: typed.body });
      announce(texts.saved);
    },
  });
  const { values } = form;
  useEffect(() => void drafts.set(draftKey, values), [drafts, draftKey, values]);

  const [subject, body] = [form.field('subject'), form.field('body')];

  function restore(): void {
    subject.onChange(defaultTemplates[kind][language].subject);
    body.onChange(defaultTemplates[kind][language].body);
  }

  const typed = invitationCalls.saveMailTemplate.body.safeParse(values).data;
  const isSaved = typed?.subject === saved.subject && typed.body === saved.body;

  return (
    <div className={classes.sideBySide}>
      <Panel title={texts.title}>
        <Form
          form={form}
          submitLabel={texts.save}
          secondary={<SecondaryButton onClick={restore}>{texts.restore}</SecondaryButton>}
        >
          <MailTextFields kind={kind} subject={subject} body={body} rows={12} />
          {!isSaved && <Text size="sm">{texts.unsaved}</Text>}
        </Form>
      </Panel>
      <Panel title={texts.preview}>
        {typed ? <TemplatePreview testId={testId} template={values} /> : <Text>{texts.previewPaused}</Text>}
      </Panel>
    </div>
  );
}

export function TemplatesTab({ testId, drafts }: { testId: string; drafts: Drafts }): ReactNode {
  const query = useCall(invitationCalls.listMailTemplates, { params: { id: testId } });
  const [chosenKind, chooseKind] = useAddressValue('kind');
  const [chosenLanguage, chooseLanguage] = useAddressValue('language');
  const kind = mailKinds.find((known) => known === chosenKind) ?? 'invitation';
  const language = mailLanguages.find((known) => known === chosenLanguage) ?? 'ja';

  return (
    <>
      <Group>
        <NativeSelect
          label={invitations.kind}
          data={mailKinds.map((value) => ({ value, label: invitations.kinds[value] }))}
          value={kind}
          onChange={(event) => chooseKind(event.currentTarget.value)}
        />
        <NativeSelect
          label={invitations.templates.language}
          data={mailLanguages.map((value) => ({ value, label: invitations.languages[value] }))}
          value={language}
          onChange={(event) => chooseLanguage(event.currentTarget.value)}
        />
      </Group>
      <Loaded query={query}>
        {({ items }) => {
          const saved = items.find((item) => item.kind === kind && item.language === language);
          return (
            saved && <TemplateEditor key={kind + language} testId={testId} saved={saved} drafts={drafts} />
          );
        }}
      </Loaded>
    </>
  );
}
