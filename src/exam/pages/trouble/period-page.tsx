import type { ReactNode } from 'react';
import { useMessages } from '../../messages/messages.ts';
import { Button, ButtonRow } from '../../ui/button.tsx';
import { type Period, PeriodFacts } from '../../ui/facts.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Card, Page } from '../../ui/page.tsx';
import { navigate } from '../../visit/navigation.ts';
import { useVisit } from '../../visit/visit.ts';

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
  return (
    <Page heading={text.title} icon="clock" width="narrow">
      <Card>
        <p>{text.body}</p>
        {lateCount > 0 && <Notice tone="warning">{messages.closed.unsent(lateCount)}</Notice>}
        <PeriodFacts period={period} />
      </Card>
      {offersMenu && (
        <ButtonRow>
          <Button onClick={() => navigate(to.menu, { replace: true })}>{messages.backToMenu}</Button>
        </ButtonRow>
      )}
    </Page>
  );
}
