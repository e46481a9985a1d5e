import type { ReactNode } from 'react';
import { feedbackUrl } from '../../api/client.ts';
import { needsSignIn } from '../../api/failure.ts';
import { useMessages } from '../../messages/messages.ts';
import { Button } from '../../ui/button.tsx';
import { FailureNotice } from '../../ui/notice.tsx';
import { useAction } from '../../visit/use-action.ts';
import { useVisit } from '../../visit/visit.ts';
import { Detour } from '../trouble/detour.tsx';

export function FeedbackButton(): ReactNode {
  const text = useMessages().menu;
  const { call, testKey } = useVisit();
  const { run, busy, failure } = useAction();

  // The session is checked first, because a refused download would replace the page with raw JSON.
  async function download(): Promise<void> {
    const { hasFeedback } = await call('getExamSession');
    if (hasFeedback) location.assign(feedbackUrl(testKey));
    else location.reload();
  }

  if (failure && needsSignIn(failure)) return <Detour failure={failure} />;
  return (
    <>
      <FailureNotice failure={failure} />
      <Button tone="plain" busy={busy} onClick={() => run(download)}>
        {text.download}
      </Button>
    </>
  );
}
