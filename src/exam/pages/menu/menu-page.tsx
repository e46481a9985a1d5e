import { type ReactNode, useMemo, useState } from 'react';
import { useMessages } from '../../messages/messages.ts';
import { FailureNotice } from '../../ui/notice.tsx';
import { Loading, Page } from '../../ui/page.tsx';
import { Tabs } from '../../ui/tabs.tsx';
import { navigate, Redirect, useQueryParam, useRedirectReason } from '../../visit/navigation.ts';
import { loadSession, type Session } from '../../visit/session.ts';
import { type Loaded, useAutoRefresh } from '../../visit/use-load.ts';
import { useVisit, type Visit } from '../../visit/visit.ts';
import { FailureRedirect } from '../errors/failure-redirect.tsx';
import { staleAfterMs } from '../part-state.ts';
import { SignOutButton } from '../sign-out.tsx';
import { Survey } from '../survey.tsx';
import { PartsPanel } from './parts-panel.tsx';

function menuLoader({ call, sittings, surveyDraft }: Visit): () => Promise<Session> {
  let isFirstLoad = true;
  return async () => {
    const session = await loadSession(call);
    surveyDraft.signedInAs(session.loginId);
    if (session.questionnaire?.isAnswered) surveyDraft.forget();
    // A background window sends only on its first load, because sending takes the part from the window in use.
    if (isFirstLoad || document.hasFocus()) await sittings.sendUnsent(session);
    isFirstLoad = false;
    return session;
  };
}

const sessionStaleAfterMs = ({ parts }: Session): number | null => staleAfterMs(parts);

/** The session, kept up to date. Loading it also sends the answers that wait on the device. */
function useMenu(): Loaded<Session> {
  const visit = useVisit();
  const load = useMemo(() => menuLoader(visit), [visit]);
  return useAutoRefresh(load, sessionStaleAfterMs);
}

export function MenuPage(): ReactNode {
  const { to } = useVisit();
  const { data: session, failure } = useMenu();

  if (failure) return <FailureRedirect failure={failure} />;
  if (!session) return <Loading />;
  if (!session.profile) return <Redirect to={to.profile} />;
  return <Menu session={session} name={session.profile} />;
}

function Menu({ session, name }: { session: Session; name: NonNullable<Session['profile']> }): ReactNode {
  const messages = useMessages();
  const text = messages.menu;
  const { to } = useVisit();
  const reason = useRedirectReason();
  const tabInAddress = useQueryParam('tab');
  // Sending the survey overrides the session's copy of it: until the next load, or for good once it is answered.
  const [sent, setSent] = useState<{ session: Session; survey: Session['questionnaire'] }>();
  const survey = sent?.session === session || sent?.survey?.isAnswered ? sent.survey : session.questionnaire;

  const isSurveyDue = survey?.isOpen === true && !survey.isAnswered;
  // The tab is kept in the address to survive a reload. It replaces the history entry, so that Back skips tabs.
  const openTab = (tab: 'parts' | 'survey'): void =>
    navigate(tab === 'parts' ? to.menu : to.survey, { replace: true });

  const parts = (
    <PartsPanel session={session} isSurveyDue={isSurveyDue} onOpenSurvey={() => openTab('survey')} />
  );

  const lead = name.familyName
    ? text.examinee(name.familyName, name.givenName)
    : `${messages.loginId}: ${session.loginId}`;
  return (
    <Page heading={text.title} lead={lead}>
      <FailureNotice tone="warning" failure={reason?.failure} />
      {survey ? (
        <Tabs
          current={tabInAddress === 'questionnaire' ? 'survey' : 'parts'}
          onChange={openTab}
          tabs={[
            { name: 'parts', label: text.tabs.parts, panel: parts },
            {
              name: 'survey',
              label: text.tabs.survey,
              panel: (
                <Survey
                  {...survey}
                  loginId={session.loginId}
                  onChange={(changed) => setSent({ session, survey: changed })}
                />
              ),
            },
          ]}
        />
      ) : (
        parts
      )}
      <SignOutButton session={session} />
    </Page>
  );
}
