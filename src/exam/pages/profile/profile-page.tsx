import { type ReactNode, useId, useState } from 'react';
import { needsSignIn } from '../../api/failure.ts';
import { useLanguage, useMessages } from '../../messages/messages.ts';
import { Button, ButtonRow } from '../../ui/button.tsx';
import { CustomerText } from '../../ui/customer-text.tsx';
import { Facts } from '../../ui/facts.tsx';
import { Choice, ChoiceGroup, TextField } from '../../ui/fields.tsx';
import { Form, useFields } from '../../ui/form.tsx';
import { FailureNotice } from '../../ui/notice.tsx';
import { Card, Loading, Page } from '../../ui/page.tsx';
import { navigate, Redirect } from '../../visit/navigation.ts';
import { pageAfterConsent, type Session, useSession } from '../../visit/session.ts';
import { useAction } from '../../visit/use-action.ts';
import { useVisit } from '../../visit/visit.ts';
import { FailureRedirect } from '../errors/failure-redirect.tsx';
import { hasEnded } from '../part-state.ts';
import { BackToSignIn } from '../sign-out.tsx';
import { checkName, isKanaField, type NameField, nameFields } from './names.ts';
import styles from './profile-page.module.css';

export function ProfilePage(): ReactNode {
  const text = useMessages().profile;
  const { to } = useVisit();
  const { data: session, failure } = useSession();

  if (failure) return <FailureRedirect failure={failure} />;
  if (!session) return <Loading />;
  if (session.profile && session.parts.every(({ status }) => hasEnded(status)))
    return <Redirect to={to.menu} />;
  return (
    <Page heading={text.title} lead={session.asksName ? text.lead : text.leadWithoutName}>
      <ProfileForm session={session} />
    </Page>
  );
}

const genders = [1, 2, 0] as const;

const autoComplete: Record<NameField, string> = {
  familyName: 'family-name',
  givenName: 'given-name',
  familyKana: 'off',
  givenKana: 'off',
};

const blankProfile = { familyName: '', givenName: '', familyKana: '', givenKana: '', gender: undefined };

function ProfileForm({ session }: { session: Session }): ReactNode {
  const messages = useMessages();
  const text = messages.profile;
  const language = useLanguage();
  const { call, to, profileDraft } = useVisit();
  const { run, busy, failure } = useAction();
  const reasonId = useId();

  const { gender: storedGender, ...storedNames } = session.profile ?? blankProfile;
  const draft = profileDraft.get(session.loginId);
  // Kana are optional in English, because the person may have no way to type them.
  const isRequired = (field: NameField): boolean => language === 'ja' || !isKanaField(field);
  const isGiven = (field: NameField, value: string): boolean =>
    session.asksName && (isRequired(field) || value.trim() !== '');
  const names = useFields<NameField>(draft?.names ?? storedNames, (field, value) =>
    isGiven(field, value) ? checkName(field, value, messages) : null,
  );
  const [gender, setGender] = useState(draft?.gender ?? storedGender);
  const [consent, setConsent] = useState(session.hasAgreed);

  const wanted = names.invalid.map((field) => text.names[field].label);
  const isReady = wanted.length === 0 && consent;

  async function save(): Promise<void> {
    const given = nameFields.filter((field) => isGiven(field, names.values[field]));
    const name = Object.fromEntries(given.map((field) => [field, names.values[field]]));
    profileDraft.set(session.loginId, { names: names.values, gender });
    const { noticeVersion } = session;
    await call('saveExamProfile', { body: { ...name, gender, language, noticeVersion, consent: true } });
    profileDraft.delete(session.loginId);
    navigate(pageAfterConsent(session, to));
  }

  if (failure && needsSignIn(failure)) return <FailureRedirect failure={failure} />;

  const notice = language === 'en' ? session.privacyNoticeForEnglish : session.privacyNotice;
  const identity = [{ label: messages.loginId, value: session.loginId }];
  if (session.birthDate)
    identity.push({ label: messages.birthDate, value: messages.date(session.birthDate) });

  return (
    <Form onSubmit={() => isReady && run(save)}>
      <Card>
        <Facts items={identity} />
        {session.asksName && (
          <div className={styles.names}>
            {nameFields.map((field) => (
              <TextField
                key={field}
                {...names.bind(field)}
                {...text.names[field]}
                required={isRequired(field)}
                autoComplete={autoComplete[field]}
              />
            ))}
          </div>
        )}
        {session.asksGender && (
          <ChoiceGroup label={text.gender} hint={text.genderHint}>
            {genders.map((value) => (
              <Choice
                key={value}
                type="radio"
                name="gender"
                label={text.genders[value]}
                checked={gender === value}
                onChange={() => setGender(value)}
              />
            ))}
          </ChoiceGroup>
        )}
      </Card>
      <Card>
        <h2>{text.privacyTitle}</h2>
        {notice.split('\n\n').map((paragraph) => (
          <CustomerText key={paragraph}>{paragraph}</CustomerText>
        ))}
        <Choice
          type="checkbox"
          label={text.consent}
          required
          checked={consent}
          onChange={({ target }) => setConsent(target.checked)}
        />
      </Card>
      <FailureNotice failure={failure} />
      <ButtonRow>
        <BackToSignIn />
        <Button type="submit" disabled={!isReady} busy={busy} aria-describedby={reasonId}>
          {messages.next}
        </Button>
      </ButtonRow>
      <p id={reasonId} className={styles.reason}>
        {isReady ? '' : text.needs(wanted, !consent)}
      </p>
    </Form>
  );
}
