import { type ReactNode, useCallback } from 'react';
import { useMessages } from '../../messages/messages.ts';
import { Notice } from '../../ui/notice.tsx';
import { Card, Page } from '../../ui/page.tsx';
import { useArrival } from '../../visit/use-arrival.ts';
import { useLoad } from '../../visit/use-load.ts';
import { useVisit } from '../../visit/visit.ts';

/**
 * Whether the person was sent back to sign-in because the test was hidden or deleted. That ends a sign-in
 * just as expiry does, so the server is asked whether the test still exists.
 */
export function useIsWithdrawn(): boolean {
  const { call, testKey } = useVisit();
  const wasSentBack = Boolean(useArrival());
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
    <Page heading={text.title} icon="error" width="narrow">
      <Card>
        <p>{text.body}</p>
        {unsentCount > 0 && <Notice tone="warning">{text.unsent(unsentCount)}</Notice>}
      </Card>
    </Page>
  );
}
