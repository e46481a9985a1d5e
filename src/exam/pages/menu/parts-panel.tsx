import type { ReactNode } from 'react';
import { feedbackUrl } from '../../api/client.ts';
import { needsSignIn } from '../../api/failure.ts';
import { useMessages } from '../../messages/messages.ts';
import { Button } from '../../ui/button.tsx';
import { PeriodFacts } from '../../ui/facts.tsx';
import { NewTabLink } from '../../ui/new-tab-link.tsx';
import { FailureNotice, Notice } from '../../ui/notice.tsx';
import { Card } from '../../ui/page.tsx';
import type { Session } from '../../visit/session.ts';
import { useAction } from '../../visit/use-action.ts';
import { useVisit } from '../../visit/visit.ts';
import { FailureRedirect } from '../errors/failure-redirect.tsx';
import type { Outcome } from '../part-state.ts';
import { outcomeOf } from '../part-state.ts';
import styles from './menu.module.css';
import { PartButton } from './part-button.tsx';

interface Props {
  session: Session;
  isSurveyDue: boolean;
  onOpenSurvey: () => void;
}

/** The menu's list of parts, with the feedback download and the video if the test has them. */
export function PartsPanel({ session, isSurveyDue, onOpenSurvey }: Props): ReactNode {
  const text = useMessages().menu;
  const { test } = useVisit();
  const outcomes = session.parts.map(outcomeOf);
  const showsPeriod = outcomes.includes(null) || outcomes.includes('missed');
  return (
    <>
      <Card>
        <Summary outcomes={outcomes} isSurveyDue={isSurveyDue} />
        {isSurveyDue && <Button onClick={onOpenSurvey}>{text.toSurvey}</Button>}
        {session.parts.map((part) => (
          <PartButton key={part.id} part={part} />
        ))}
        {showsPeriod && <PeriodFacts period={{ startsAt: test.startsAt, endsAt: session.endsAt }} />}
        {session.hasFeedback && <FeedbackButton />}
      </Card>
      {session.videoUrl && <Video url={session.videoUrl} />}
    </>
  );
}

/** Sums up the person's progress. It shows success only if they finished every part in time. */
function Summary({
  outcomes,
  isSurveyDue,
}: {
  outcomes: (Outcome | null)[];
  isSurveyDue: boolean;
}): ReactNode {
  const text = useMessages().menu;
  const remaining = outcomes.filter((outcome) => outcome === null).length;
  if (remaining > 0) return <p>{text.remaining(remaining)}</p>;

  const lost = outcomes.filter((outcome) => outcome === 'unscored' || outcome === 'missed').length;
  if (lost > 0) return <Notice tone="warning">{text.incomplete(lost)}</Notice>;

  const next = isSurveyDue ? text.next.survey : text.next.signOut;
  if (outcomes.includes('timedOut')) return <Notice tone="info">{text.allOver(next)}</Notice>;
  return <Notice tone="success">{text.allDone(next)}</Notice>;
}

function FeedbackButton(): ReactNode {
  const text = useMessages().menu;
  const { call, testKey } = useVisit();
  const { run, busy, failure } = useAction();

  // The session is checked first, because a refused download would replace the page with raw JSON.
  async function download(): Promise<void> {
    const { hasFeedback } = await call('getExamSession');
    if (hasFeedback) location.assign(feedbackUrl(testKey));
    else location.reload();
  }

  if (failure && needsSignIn(failure)) return <FailureRedirect failure={failure} />;
  return (
    <>
      <FailureNotice failure={failure} />
      <Button tone="plain" busy={busy} onClick={() => run(download)}>
        {text.download}
      </Button>
    </>
  );
}

/** The test's video. The sandbox lets its player run, but not navigate this page, open windows or send forms. */
function Video({ url }: { url: string }): ReactNode {
  const text = useMessages().menu;
  return (
    <Card>
      <h2>{text.video}</h2>
      <div>
        <iframe
          className={styles.frame}
          title={text.video}
          src={url}
          sandbox="allow-scripts allow-same-origin"
          allow="fullscreen; encrypted-media; picture-in-picture"
          // Players require a referrer. Only the origin is sent, because the full address holds the test's key.
          referrerPolicy="strict-origin"
          loading="lazy"
        />
        {/* The link is always shown, because some sites refuse to be framed and a page cannot detect that. */}
        <NewTabLink href={url}>{text.openVideo}</NewTabLink>
      </div>
    </Card>
  );
}
