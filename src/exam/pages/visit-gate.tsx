import { type ReactNode, useCallback, useEffect } from 'react';
import { createClient } from '../api/client.ts';
import { DeviceStore } from '../saving/device-store.ts';
import { Drafts } from '../saving/drafts.ts';
import { OpenSittings } from '../saving/open-sittings.ts';
import { SurveyDraft } from '../saving/survey-draft.ts';
import { Loading } from '../ui/page.tsx';
import { Shell } from '../ui/shell.tsx';
import { addressesFor } from '../visit/addresses.ts';
import { sendLanguage } from '../visit/session.ts';
import { useLoad } from '../visit/use-load.ts';
import { type Visit, VisitContext } from '../visit/visit.ts';
import { ErrorView } from './errors/error-page.tsx';
import { InvalidUrlPage } from './errors/unavailable-pages.tsx';

async function beginVisit(testKey: string): Promise<Visit> {
  const call = createClient(testKey);
  const test = await call('getExamTest', { params: { key: testKey } });
  const sittings = new OpenSittings(call, new Drafts(testKey, () => localStorage));
  const surveyDraft = new SurveyDraft(testKey);
  const lastLink = new DeviceStore(`mochiaji:${testKey}:link:`, () => sessionStorage);
  return {
    testKey,
    test,
    call,
    to: addressesFor(testKey),
    sittings,
    surveyDraft,
    profileDraft: new Map(),
    lastLink,
  };
}

/**
 * Protects unsent answers: retries when the network returns, yields to another tab, and warns before the tab
 * closes.
 */
function guardUnsent({ sittings, surveyDraft }: Visit): () => void {
  const listening = new AbortController();
  const warn = (event: BeforeUnloadEvent): void => {
    if (sittings.isSending() || surveyDraft.isAtRisk()) event.preventDefault();
  };
  window.addEventListener('online', () => sittings.retryNow(), { signal: listening.signal });
  window.addEventListener('storage', ({ key }) => sittings.storageChanged(key), { signal: listening.signal });
  window.addEventListener('beforeunload', warn, { signal: listening.signal });
  return () => listening.abort();
}

/** Loads the test that the key names, and then shows its children inside the shell with the `Visit` context. */
export function VisitGate({ testKey, children }: { testKey: string; children: ReactNode }): ReactNode {
  const { data: visit, failure } = useLoad(useCallback(() => beginVisit(testKey), [testKey]));
  useEffect(() => visit && guardUnsent(visit), [visit]);

  // An http page moves to https. Otherwise the birth date would travel unencrypted, and the cookie be dropped.
  const httpsOrigin = isSecureContext ? null : visit?.test.httpsOrigin;
  useEffect(() => {
    if (httpsOrigin) location.replace(location.href.replace(location.origin, httpsOrigin));
  }, [httpsOrigin]);

  if (failure?.code === 'unknown_test') {
    return (
      <Shell>
        <InvalidUrlPage />
      </Shell>
    );
  }
  if (!visit || httpsOrigin) {
    return (
      <Shell>
        {failure ? <ErrorView failure={failure} onRetry={() => location.reload()} /> : <Loading />}
      </Shell>
    );
  }
  return (
    <Shell test={visit.test} onSwitchLanguage={(language) => sendLanguage(visit.call, language)}>
      <VisitContext value={visit}>{children}</VisitContext>
    </Shell>
  );
}
