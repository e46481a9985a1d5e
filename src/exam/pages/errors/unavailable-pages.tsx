import { type ReactNode, useCallback } from 'react';
import { useMessages } from '../../messages/messages.ts';
import { Button } from '../../ui/button.tsx';
import { type Period, PeriodFacts } from '../../ui/facts.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Hint, MessagePage } from '../../ui/page.tsx';
import { navigate, useRedirectReason } from '../../visit/navigation.ts';
import { useLoad } from '../../visit/use-load.ts';
import { useVisit } from '../../visit/visit.ts';

export function InvalidUrlPage(): ReactNode {
  const text = useMessages().invalidUrl;
  return (
    <MessagePage heading={text.title} icon="error">
      <p>{text.body}</p>
      <Hint>{text.hint}</Hint>
    </MessagePage>
  );
}

interface Props {
  state: 'notOpen' | 'closed';
  period: Period;
  /** Adds a button to the menu, where someone who is signed in can still sign out or fetch their result. */
  offersMenu?: boolean;
}

export function PeriodPage({ state, period, offersMenu }: Props): ReactNode {
  const messages = useMessages();
  const text = messages[state];
  const { to, sittings } = useVisit();
  // Late answers are mentioned here only if the person cannot reach the menu, which lists them by part.
  const lateCount = state === 'closed' && !offersMenu ? sittings.unsentCount() : 0;
  const button = offersMenu && (
    <Button onClick={() => navigate(to.menu, { replace: true })}>{messages.backToMenu}</Button>
  );
  return (
    <MessagePage heading={text.title} icon="clock" buttons={button}>
      <p>{text.body}</p>
      {lateCount > 0 && <Notice tone="warning">{messages.closed.unsent(lateCount)}</Notice>}
      <PeriodFacts period={period} />
    </MessagePage>
  );
}

/**
 * Whether the person was sent back to sign-in because the test was hidden or deleted. That ends a sign-in
 * just as expiry does, so the server is asked whether the test still exists.
 */
export function useIsWithdrawn(): boolean {
  const { call, testKey } = useVisit();
  const wasSentBack = Boolean(useRedirectReason());
  const load = useCallback(
    async () => wasSentBack && call('getExamTest', { params: { key: testKey } }),
    [call, testKey, wasSentBack],
  );
  return useLoad(load).failure?.code === 'unknown_test';
}

export function WithdrawnPage(): ReactNode {
  const text = useMessages().withdrawn;
  const unsentCount = useVisit().sittings.unsentCount();
  return (
    <MessagePage heading={text.title} icon="error">
      <p>{text.body}</p>
      {unsentCount > 0 && <Notice tone="warning">{text.unsent(unsentCount)}</Notice>}
    </MessagePage>
  );
}
