import { Group, NativeSelect } from '@mantine/core';
import type { ReactNode } from 'react';
import { invitationCalls } from '../../../contract/invitations.ts';
import { mailKinds, mailLanguages } from '../../../domain/invitations/kinds.ts';
import { useAddressValue } from '../../ui/address.ts';
import { useCall } from '../../ui/api/use-call.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { invitations } from './messages.ts';
import { type Drafts, TemplateEditor } from './template-editor.tsx';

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
