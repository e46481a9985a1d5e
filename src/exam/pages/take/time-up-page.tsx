import type { ReactNode } from 'react';
import { useMessages } from '../../messages/messages.ts';
import type { Sitting } from '../../saving/open-sittings.ts';
import type { QueueState } from '../../saving/save-queue.ts';
import { Button, ButtonRow } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Card, Hint, Page } from '../../ui/page.tsx';
import { navigate } from '../../visit/navigation.ts';
import { useVisit } from '../../visit/visit.ts';
import { unanswered } from './paging.ts';

export function TimeUpPage({ sitting, state }: { sitting: Sitting; state: QueueState }): ReactNode {
  const messages = useMessages();
  const text = messages.timeUp;
  const { to } = useVisit();
  const { questions } = sitting;
  const { unsentCount, answers } = state;
  const isUnscored = unanswered(questions, answers).some(({ mayBeBlank }) => !mayBeBlank);
  return (
    <Page heading={text.title} icon="clock" width="narrow">
      <Card>
        <p>{text.body}</p>
        {isUnscored && <Notice tone="warning">{text.unscored}</Notice>}
        {unsentCount > 0 && <Notice tone="warning">{text.late(unsentCount)}</Notice>}
        <Hint>{text.hint}</Hint>
      </Card>
      <ButtonRow>
        <Button onClick={() => navigate(to.menu, { replace: true })}>{messages.backToMenu}</Button>
      </ButtonRow>
    </Page>
  );
}
