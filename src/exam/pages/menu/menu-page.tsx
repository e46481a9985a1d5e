import { type ReactNode, useState } from 'react';
import { failureText, useMessages } from '../../messages/messages.ts';
import { Button } from '../../ui/button.tsx';
import { PeriodFacts } from '../../ui/facts.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Card, Loading, Page } from '../../ui/page.tsx';
import { Tabs } from '../../ui/tabs.tsx';
import { navigate, Redirect, useQueryParam } from '../../visit/navigation.ts';
import type { Session } from '../../visit/session.ts';
import { useArrival } from '../../visit/use-arrival.ts';
import { useVisit } from '../../visit/visit.ts';
import { outcomeOf } from '../part-state.ts';
import { Questionnaire } from '../questionnaire/questionnaire.tsx';
import { Detour } from '../trouble/detour.tsx';
import { FeedbackButton } from './feedback-button.tsx';
import { PartButton } from './part-button.tsx';
import { SignOut } from './sign-out.tsx';
import { Summary } from './summary.tsx';
import { useMenu } from './use-menu.ts';
import { Video } from './video.tsx';

export function MenuPage(): ReactNode {
  const { to } = useVisit();
  const { data: session, failure } = useMenu();

  if (failure) return <Detour failure={failure} />;
  if (!session) return <Loading />;
  if (!session.profile) return <Redirect to={to.profile} />;
  return <Menu session={session} name={session.profile} />;
}

function Menu({ session, name }: { session: Session; name: NonNullable<Session['profile']> }): ReactNode {
  const messages = useMessages();
  const text = messages.menu;
  const { test, to } = useVisit();
  const arrival = useArrival();
  const tabInAddress = useQueryParam('tab');
  // Sending the survey overrides the session's copy of it: until the next load, or for good once it is answered.
  const [sent, setSent] = useState<{ session: Session; questionnaire: Session['questionnaire'] }>();
  const { questionnaire } = sent?.session === session || sent?.questionnaire?.isAnswered ? sent : session;

  const outcomes = session.parts.map(outcomeOf);
  const showsPeriod = outcomes.includes(null) || outcomes.includes('missed');
  const isQuestionnaireDue = questionnaire?.isOpen === true && !questionnaire.isAnswered;
  // The tab is kept in the address to survive a reload. It replaces the history entry, so that Back skips tabs.
  const openTab = (tab: 'parts' | 'questionnaire'): void =>
    navigate(tab === 'parts' ? to.menu : to.questionnaire, { replace: true });

  const parts = (
    <>
      <Card>
        <Summary parts={session.parts} isQuestionnaireDue={isQuestionnaireDue} />
        {isQuestionnaireDue && (
          <Button onClick={() => openTab('questionnaire')}>{text.toQuestionnaire}</Button>
        )}
        {session.parts.map((part) => (
          <PartButton key={part.id} part={part} />
        ))}
        {showsPeriod && <PeriodFacts period={{ startsAt: test.startsAt, endsAt: session.endsAt }} />}
        {session.hasFeedback && <FeedbackButton />}
      </Card>
      {session.videoUrl && <Video url={session.videoUrl} />}
    </>
  );

  const lead = name.familyName
    ? text.examinee(name.familyName, name.givenName)
    : `${messages.loginId}: ${session.loginId}`;
  return (
    <Page heading={text.title} lead={lead}>
      {arrival && (
        <Notice tone="warning" urgent>
          {failureText(arrival.failure, messages)}
        </Notice>
      )}
      {questionnaire ? (
        <Tabs
          current={tabInAddress === 'questionnaire' ? 'questionnaire' : 'parts'}
          onChange={openTab}
          tabs={[
            { name: 'parts', label: text.tabs.parts, panel: parts },
            {
              name: 'questionnaire',
              label: text.tabs.questionnaire,
              panel: (
                <Questionnaire
                  {...questionnaire}
                  loginId={session.loginId}
                  onChange={(changed) => setSent({ session, questionnaire: changed })}
                />
              ),
            },
          ]}
        />
      ) : (
        parts
      )}
      <SignOut session={session} />
    </Page>
  );
}
