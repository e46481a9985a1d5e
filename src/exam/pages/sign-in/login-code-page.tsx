import type { ReactNode } from 'react';
import { useMessages } from '../../messages/messages.ts';
import { Button } from '../../ui/button.tsx';
import { TextField } from '../../ui/fields.tsx';
import { Form, useFields } from '../../ui/form.tsx';
import { FailureNotice } from '../../ui/notice.tsx';
import { Card, Page } from '../../ui/page.tsx';
import { navigate, useRedirectReason } from '../../visit/navigation.ts';
import { useVisit } from '../../visit/visit.ts';
import { readLinkToken } from './link-token.ts';

/** Asks for the login code from someone who has a personal link and no ID, and arrived without the link's token. */
export function LoginCodePage({ isCut }: { isCut: boolean }): ReactNode {
  const { byCode: text, useId: idLabel } = useMessages().signIn;
  const { test, to } = useVisit();
  const reason = useRedirectReason();
  const fields = useFields({ code: '' }, (_, value) => (readLinkToken(value) ? null : text.unreadable));

  function openLink(): void {
    if (fields.validate()) navigate(`${to.signIn}#t=${readLinkToken(fields.values.code)}`);
  }

  return (
    <Page heading={isCut ? text.title : text.titleWithoutLink} lead={text.lead} width="narrow">
      <FailureNotice failure={reason?.failure} />
      <Card>
        <Form onSubmit={openLink}>
          <TextField
            {...fields.bind('code')}
            label={text.label}
            hint={text.hint}
            autoComplete="off"
            autoCapitalize="none"
            autoCorrect="off"
          />
          <Button type="submit">{text.submit}</Button>
          {!test.requiresLink && (
            <Button tone="plain" onClick={() => navigate(to.signIn)}>
              {idLabel}
            </Button>
          )}
        </Form>
      </Card>
    </Page>
  );
}
