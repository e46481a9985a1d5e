import { useMemo } from 'react';
import { loadSession, type Session } from '../../visit/session.ts';
import type { Loaded } from '../../visit/use-load.ts';
import { useVisit, type Visit } from '../../visit/visit.ts';
import { staleAfterMs } from '../part-state.ts';
import { useFresh } from '../use-fresh.ts';

function menuLoader({ call, sittings, questionnaireDraft }: Visit): () => Promise<Session> {
  let isArrival = true;
  return async () => {
    const session = await loadSession(call);
    questionnaireDraft.signedInAs(session.loginId);
    if (session.questionnaire?.isAnswered) questionnaireDraft.forget();
    // A background window sends only on its first load, because sending takes the part from the window in use.
    if (isArrival || document.hasFocus()) await sittings.sendUnsent(session);
    isArrival = false;
    return session;
  };
}

const sessionStaleAfterMs = ({ parts }: Session): number | null => staleAfterMs(parts);

/** The session, kept up to date. Loading it also sends the answers that wait on the device. */
export function useMenu(): Loaded<Session> {
  const visit = useVisit();
  const load = useMemo(() => menuLoader(visit), [visit]);
  return useFresh(load, sessionStaleAfterMs);
}
