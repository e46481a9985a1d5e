import { type ReactNode, useState } from 'react';
import { foldWidth } from '../../../domain/japanese/text.ts';
import { parseDate } from '../../../domain/time/plain-date.ts';
import { failureOf } from '../../api/failure.ts';
import { announceSignIn } from '../../api/owner.ts';
import { failureText, type Messages, useMessages } from '../../messages/messages.ts';
import { Button } from '../../ui/button.tsx';
import { PeriodFacts } from '../../ui/facts.tsx';
import { TextField } from '../../ui/fields.tsx';
import { Form } from '../../ui/form.tsx';
import { NewTabLink } from '../../ui/new-tab-link.tsx';
import { FailureNotice, Notice } from '../../ui/notice.tsx';
import { OwnText } from '../../ui/own-text.tsx';
import { Card, Page } from '../../ui/page.tsx';
import { useFields } from '../../ui/use-fields.ts';
import { navigate } from '../../visit/navigation.ts';
import { loadSession, type Session } from '../../visit/session.ts';
import { useAction } from '../../visit/use-action.ts';
import { useArrival } from '../../visit/use-arrival.ts';
import { useVisit } from '../../visit/visit.ts';
import { Recommended } from '../environment/recommended.tsx';
import { pageAfterConsent } from '../page-after-consent.ts';
import { PeriodPage } from '../trouble/period-page.tsx';
import { useIsWithdrawn, WithdrawnPage } from '../trouble/withdrawn-page.tsx';
import { BirthDateDialog } from './birth-date-dialog.tsx';
import { LoginCodePage } from './login-code-page.tsx';
import { type PersonalLink, usePersonalLink } from './use-personal-link.ts';

function check(name: 'loginId' | 'birthDate', value: string, messages: Messages): string | null {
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
    <Page heading={text.title} width="narrow">
      <Card>
        <p>{text.body}</p>
      </Card>
    </Page>
  );
}

function SignInForm({ link }: { link: PersonalLink }): ReactNode {
  const messages = useMessages();
  const text = messages.signIn;
  const { testKey, test, call, sittings, questionnaireDraft, to } = useVisit();
  const arrival = useArrival();
  const { run, busy, failure } = useAction();
  const [confirming, setConfirming] = useState(false);

  const fields = useFields({ loginId: '', birthDate: '' }, (name, value) =>
    name === 'loginId' && link.token ? null : check(name, value, messages),
  );
  const loginId = foldWidth(fields.values.loginId);
  const birthDate = parseDate(fields.values.birthDate) ?? '';

  async function signIn({ askBeforeRecording }: { askBeforeRecording: boolean }): Promise<void> {
    setConfirming(false);
    const claim = link.token ? { linkToken: link.token } : { loginId };
    // Sending stops first, so that the previous person's retries do not go out under this sign-in.
    sittings.closeAll();
    try {
      await call('examSignIn', { body: { key: testKey, ...claim, birthDate, askBeforeRecording } });
    } catch (error) {
      if (failureOf(error).code !== 'birth_date_unconfirmed') throw error;
      setConfirming(true);
      return;
    }
    announceSignIn();
    link.remember();
    const session = await loadSession(call);
    await sittings.signedInAs(session);
    questionnaireDraft.signedInAs(session.loginId);
    navigate(needsConsent(session) ? to.profile : pageAfterConsent(session, to), { replace: true });
  }

  if (failure?.code === 'test_not_open') return <PeriodPage state="notOpen" period={failure} />;
  if (failure?.code === 'test_closed') return <PeriodPage state="closed" period={failure} />;

  const unsentCount = sittings.unsentCount();
  return (
    <Page heading={text.title} lead={link.token ? text.leadByLink : text.lead} width="narrow">
      {arrival && (
        <Notice tone="warning" urgent>
          {failureText(arrival.failure, messages)}
        </Notice>
      )}
      {test.admitsLate && <Notice tone="info">{text.lateOnly}</Notice>}
      {unsentCount > 0 && <Notice tone="info">{text.unsent(unsentCount)}</Notice>}
      {test.loginText && (
        <Card>
          <OwnText>{test.loginText}</OwnText>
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
          <Recommended />
          <NewTabLink href={to.browserHelp}>{messages.browserHelp.title}</NewTabLink>
        </Card>
      )}
      {confirming && (
        <BirthDateDialog
          loginId={loginId}
          birthDate={birthDate}
          onConfirm={() => run(() => signIn({ askBeforeRecording: false }))}
          onDismiss={() => setConfirming(false)}
        />
      )}
    </Page>
  );
}
