import { type ReactNode, useCallback, useEffect, useState, useSyncExternalStore } from 'react';
import { failureOf, isTimeUp } from '../../api/failure.ts';
import { useMessages } from '../../messages/messages.ts';
import { installWaitingPage } from '../../offline/registration.ts';
import type { Sitting } from '../../saving/open-sittings.ts';
import type { QueueState } from '../../saving/save-queue.ts';
import { Button } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Hint, Loading, MessagePage } from '../../ui/page.tsx';
import { navigate, Redirect, useLocation } from '../../visit/navigation.ts';
import { loadSession } from '../../visit/session.ts';
import { useLoad } from '../../visit/use-load.ts';
import { useVisit, type Visit } from '../../visit/visit.ts';
import { FailureRedirect } from '../errors/failure-redirect.tsx';
import { hasEnded } from '../part-state.ts';
import { furthestPage, mayBeSkipped, resumeAddress, splitIntoPages, unanswered } from './paging.ts';
import { QuestionSheet } from './question-sheet.tsx';

/** The part's sitting, or the address to go to instead. Opening an address never starts a part. */
async function resume({ call, sittings, to }: Visit, partId: string): Promise<Sitting | string> {
  const { loginId, parts } = await loadSession(call).catch((error: unknown) => {
    sittings.noteRefusal(partId, failureOf(error));
    throw error;
  });
  const part = parts.find(({ id }) => id === partId);
  if (!part || hasEnded(part.status)) return to.menu;
  if (part.status === 'notStarted') return to.guide(partId);
  return sittings.open(part, loginId);
}

/** Where questions may be skipped, a reload keeps the person's page. Any other part goes on at its first unanswered page. */
function addressAfterReload({ to }: Visit, sitting: Sitting, page: number): string {
  const keepsPage = mayBeSkipped(splitIntoPages(sitting)[page - 1]);
  return keepsPage ? to.take(sitting.part.id, page) : resumeAddress(to, sitting);
}

interface ResumingProps {
  partId: string;
  page: number;
  onOpen: (sitting: Sitting) => void;
}

function Resuming({ partId, page, onOpen }: ResumingProps): ReactNode {
  const visit = useVisit();
  const { pathname, search } = useLocation();
  const { data, failure } = useLoad(useCallback(() => resume(visit, partId), [visit, partId]));

  const sitting = typeof data === 'object' ? data : undefined;
  const address = typeof data === 'object' ? addressAfterReload(visit, data, page) : data;
  const hasArrived = address === pathname + search;
  useEffect(() => {
    if (sitting && hasArrived) onOpen(sitting);
  }, [sitting, hasArrived, onOpen]);

  if (failure) return <FailureRedirect failure={failure} />;
  return address && !hasArrived ? <Redirect to={address} /> : <Loading />;
}

export function TakePage({ partId, page }: { partId: string; page: number }): ReactNode {
  const { sittings } = useVisit();
  const [sitting, setSitting] = useState(() => sittings.find(partId));
  useEffect(() => void installWaitingPage(), []);

  if (sitting?.part.id !== partId) return <Resuming partId={partId} page={page} onOpen={setSitting} />;
  return <OpenSitting sitting={sitting} page={page} onTakeBack={() => setSitting(undefined)} />;
}

interface Props {
  sitting: Sitting;
  page: number;
  onTakeBack: () => void;
}

function OpenSitting({ sitting, page, onTakeBack }: Props): ReactNode {
  const { to } = useVisit();
  const state = useSyncExternalStore(sitting.queue.subscribe, sitting.queue.getState);

  if (state.refusal && isTimeUp(state.refusal)) return <TimeUpPage sitting={sitting} state={state} />;
  if (state.refusal) return <FailureRedirect failure={state.refusal} />;
  if (state.phase === 'finished') return <Redirect to={to.completion(sitting.part.id)} />;
  if (state.isClosed) return <OtherTabPage onTakeBack={onTakeBack} />;

  const pages = splitIntoPages(sitting);
  const furthest = furthestPage(pages, state.answers);
  const questions = pages[page - 1];
  const isAhead = page > furthest && !mayBeSkipped(questions);
  if (!questions || isAhead) return <Redirect to={to.take(sitting.part.id, furthest)} />;

  return <QuestionSheet key={page} sitting={sitting} state={state} page={page} questions={questions} />;
}

function TimeUpPage({ sitting, state }: { sitting: Sitting; state: QueueState }): ReactNode {
  const messages = useMessages();
  const text = messages.timeUp;
  const { to } = useVisit();
  const { questions } = sitting;
  const { unsentCount, answers } = state;
  const isUnscored = unanswered(questions, answers).some(({ mayBeBlank }) => !mayBeBlank);
  const button = <Button onClick={() => navigate(to.menu, { replace: true })}>{messages.backToMenu}</Button>;
  return (
    <MessagePage heading={text.title} icon="clock" buttons={button}>
      <p>{text.body}</p>
      {isUnscored && <Notice tone="warning">{text.unscored}</Notice>}
      {unsentCount > 0 && <Notice tone="warning">{text.late(unsentCount)}</Notice>}
      <Hint>{text.hint}</Hint>
    </MessagePage>
  );
}

function OtherTabPage({ onTakeBack }: { onTakeBack: () => void }): ReactNode {
  const text = useMessages().otherTab;
  const button = <Button onClick={onTakeBack}>{text.takeBack}</Button>;
  return (
    <MessagePage heading={text.title} icon="info" buttons={button}>
      <p>{text.body}</p>
      <Hint>{text.hint}</Hint>
    </MessagePage>
  );
}
