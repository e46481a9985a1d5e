import { MutationCache, QueryCache, QueryClient, type QueryKey } from '@tanstack/react-query';
import { accountCalls, type User } from '../../../contract/accounts.ts';
import type { Call } from '../../../contract/call.ts';
import { CallError, type Interruption, isInterruption } from './send.ts';

export function keyOf(call: Call, request: unknown): QueryKey {
  return [call.path, request];
}

export const sessionKey = keyOf(accountCalls.getSession, {});

export interface Session {
  /** The page's user, who is kept during an interruption so that their screen stays mounted. */
  user: User | null;
  interruption?: Interruption;
}

export function interrupted(interruption: Interruption): Session {
  const user = queryClient.getQueryData<Session>(sessionKey)?.user ?? null;
  // A page that never had a user has nothing to keep, and the guard leads it to the sign-in page.
  return !user && interruption === 'not_signed_in' ? { user } : { user, interruption };
}

export function interruptionOf(error: unknown): Interruption | undefined {
  const code = error instanceof CallError ? error.problem?.code : undefined;
  return isInterruption(code) ? code : undefined;
}

function noticeInterruption(error: Error): void {
  const interruption = interruptionOf(error);
  if (interruption) queryClient.setQueryData(sessionKey, interrupted(interruption));
}

export const queryClient: QueryClient = new QueryClient({
  queryCache: new QueryCache({ onError: noticeInterruption }),
  mutationCache: new MutationCache({
    onError: noticeInterruption,
    // A change may alter a count on any screen, so all queries go stale. Only those on show are fetched again.
    onSuccess: () => void queryClient.invalidateQueries(),
  }),
  // A failure is shown at once, with a button to retry, and never waits silently for the network.
  defaultOptions: {
    queries: { retry: false, networkMode: 'always' },
    mutations: { networkMode: 'always' },
  },
});
