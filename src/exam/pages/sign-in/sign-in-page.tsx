import { type ReactNode, useState } from 'react';
import { foldWidth } from '../../../domain/japanese/text.ts';
import { parseDate } from '../../../domain/time/plain-date.ts';
import { failureOf } from '../../api/failure.ts';
import { announceSignIn } from '../../api/owner.ts';
import { type Messages, useMessages } from '../../messages/messages.ts';
import { Button } from '../../ui/button.tsx';
import { CustomerText } from '../../ui/customer-text.tsx';
import { ConfirmDialog } from '../../ui/dialog.tsx';
import { Facts, PeriodFacts } from '../../ui/facts.tsx';
import { TextField } from '../../ui/fields.tsx';
import { Form, useFields } from '../../ui/form.tsx';
import { NewTabLink } from '../../ui/new-tab-link.tsx';
import { FailureNotice, Notice } from '../../ui/notice.tsx';
import { Card, MessagePage, Page } from '../../ui/page.tsx';
import { navigate, useLocation, useQueryParam, useRedirectReason } from '../../visit/navigation.ts';
import { loadSession, pageAfterConsent, type Session } from '../../visit/session.ts';
import { useAction } from '../../visit/use-action.ts';
import { useVisit } from '../../visit/visit.ts';
import { RecommendedEnvironment } from '../environment/browser-help-page.tsx';
import { PeriodPage, useIsWithdrawn, WithdrawnPage } from '../errors/unavailable-pages.tsx';
import { readLinkToken } from './link-token.ts';
import { LoginCodePage } from './login-code-page.tsx';

interface PersonalLink {
  /** The link's token, or an empty string if there is no link. */
  token: string;
  /** The address was a personal link's, and lost its token on the way. */
  isCut: boolean;
  /** Stores the token. Call it after every sign-in, so that the tab holds only its last user's link. */
  remember(): void;
}

/** The personal link in the address or, for someone sent back to sign in again, the link that they used before. */
function usePersonalLink(): PersonalLink {
  const { lastLink } = useVisit();
  const wasSentBack = useRedirectReason() !== null;
  const { hash } = useLocation();
  const wasPersonal = useQueryParam('by') === 'link' || hash.startsWith('#t');

  const token = readLinkToken(hash) ?? (wasSentBack ? lastLink.get('token') : null) ?? '';
  return { token, isCut: wasPersonal && !token, remember: () => lastLink.set('token', token) };
}

function checkField(name: 'loginId' | 'birthDate', value: string, messages: Messages): string | null {
  if (foldWidth(value) === '') return messages.field.missing(messages[name]);
  if (name === 'birthDate' && !parseDate(value)) return messages.field.notDate(messages[name]);
  return null;
}

/** Whether to ask for consent. A changed notice is shown before the next part, but never while one is running. */
function needsConsent({ profile, hasAgreed, parts }: Session): boolean {
  const has = (status: string): boolean => parts.some((part) => part.status === status);
  return !profile || (!hasAgreed && has('notStarted') && !has('inProgress'));
}

export function SignInPage(): ReactNode {
  const { test } = useVisit();
  const link = usePersonalLink();
  const isWithdrawn = useIsWithdrawn();

  if (test.isPreview) return <PreviewEndedPage />;
  if (isWithdrawn) return <WithdrawnPage />;
  if (test.state !== 'open' && !test.admitsLate) return <PeriodPage state={test.state} period={test} />;
  if (link.isCut || (test.requiresLink && !link.token)) return <LoginCodePage isCut={link.isCut} />;
  return <SignInForm key={link.token} link={link} />;
}

function PreviewEndedPage(): ReactNode {
  const text = useMessages().signIn.previewEnded;
  return (
    <MessagePage heading={text.title}>
      <p>{text.body}</p>
    </MessagePage>
  );
}

function SignInForm({ link }: { link: PersonalLink }): ReactNode {
  const messages = useMessages();
  const text = messages.signIn;
  const { testKey, test, call, sittings, surveyDraft, to } = useVisit();
  const reason = useRedirectReason();
  const { run, busy, failure } = useAction();
  const [confirming, setConfirming] = useState(false);

  const fields = useFields({ loginId: '', birthDate: '' }, (name, value) =>
    name === 'loginId' && link.token ? null : checkField(name, value, messages),
  );
  const loginId = foldWidth(fields.values.loginId);
  const birthDate = parseDate(fields.values.birthDate) ?? '';

  async function signIn({ askBeforeRecording }: { askBeforeRecording: boolean }): Promise<void> {
    setConfirming(false);
    const identity = link.token ? { linkToken: link.token } : { loginId };
    // Sending stops first, so that the previous person's retries do not go out under this sign-in.
    sittings.closeAll();
    try {
      await call('examSignIn', { body: { key: testKey, ...identity, birthDate, askBeforeRecording } });
    } catch (error) {
      if (failureOf(error).code !== 'birth_date_unconfirmed') throw error;
      setConfirming(true);
      return;
    }
    announceSignIn();
    link.remember();
    const session = await loadSession(call);
    await sittings.signedInAs(session);
    surveyDraft.signedInAs(session.loginId);
    navigate(needsConsent(session) ? to.profile : pageAfterConsent(session, to), { replace: true });
  }

  if (failure?.code === 'test_not_open') return <PeriodPage state="notOpen" period={failure} />;
  if (failure?.code === 'test_closed') return <PeriodPage state="closed" period={failure} />;

  const unsentCount = sittings.unsentCount();
  return (
    <Page heading={text.title} lead={link.token ? text.leadByLink : text.lead} width="narrow">
      <FailureNotice tone="warning" failure={reason?.failure} />
      {test.admitsLate && <Notice tone="info">{text.lateOnly}</Notice>}
      {unsentCount > 0 && <Notice tone="info">{text.unsent(unsentCount)}</Notice>}
      {test.loginText && (
        <Card>
          <CustomerText>{test.loginText}</CustomerText>
        </Card>
      )}
      <Card>
        <PeriodFacts period={test} />
        <Form onSubmit={() => fields.validate() && run(() => signIn({ askBeforeRecording: true }))}>
          {!link.token && (
            <TextField
              {...fields.bind('loginId')}
              label={messages.loginId}
              hint={text.loginIdHint}
              autoComplete="username"
              // Issued IDs are all capitals.
              autoCapitalize="characters"
              autoCorrect="off"
            />
          )}
          <TextField
            {...fields.bind('birthDate')}
            label={messages.birthDate}
            hint={text.birthDateHint}
            // The birth date serves as a password, so a shared browser must not offer it to the next person.
            autoComplete="off"
            inputMode="numeric"
          />
          <FailureNotice failure={failure} />
          <Button type="submit" busy={busy}>
            {text.submit}
          </Button>
          {!link.token && (
            <Button tone="plain" onClick={() => navigate(to.signInByCode)}>
              {text.hasNoId}
            </Button>
          )}
          {link.token && !test.requiresLink && (
            <Button tone="plain" onClick={() => navigate(to.signIn)}>
              {text.useId}
            </Button>
          )}
        </Form>
      </Card>
      {test.showsRecommendedEnvironment && (
        <Card>
          <RecommendedEnvironment />
          <NewTabLink href={to.browserHelp}>{messages.browserHelp.title}</NewTabLink>
        </Card>
      )}
      {/* A seat without a birth date keeps the first one given, so a typo would lock its owner out. */}
      {confirming && (
        <ConfirmDialog
          title={text.confirmTitle}
          dismissLabel={text.correct}
          confirmLabel={text.confirm}
          onConfirm={() => run(() => signIn({ askBeforeRecording: false }))}
          onDismiss={() => setConfirming(false)}
        >
          <p>{text.confirmBody}</p>
          <Facts
            items={[
              ...(loginId ? [{ label: messages.loginId, value: loginId }] : []),
              { label: messages.birthDate, value: messages.date(birthDate) },
            ]}
          />
        </ConfirmDialog>
      )}
    </Page>
  );
}
