import { queryOptions, useQuery } from '@tanstack/react-query';
import { createContext, use } from 'react';
import { accountCalls, type User } from '../../../contract/accounts.ts';
import { signInChannel } from '../../../contract/call.ts';
import type { Ability } from '../../../domain/access/abilities.ts';
import { accountPaths } from '../../features/accounts/paths.ts';
import { forgetAddresses } from '../shell/last-address.ts';
import { setPageOwner } from './owner.ts';
import { interrupted, interruptionOf, queryClient, type Session, sessionKey } from './query-client.ts';
import { type CallError, send } from './send.ts';
import type { Query } from './use-call.ts';

export const UserContext = createContext<User | null>(null);

async function fetchSession(): Promise<Session> {
  try {
    const { user } = await send(accountCalls.getSession, {});
    return user ? { user } : interrupted('not_signed_in');
  } catch (error) {
    const interruption = interruptionOf(error);
    if (!interruption) throw error;
    return interrupted(interruption);
  }
}

const sessionQuery = queryOptions<Session, CallError>({ queryKey: sessionKey, queryFn: fetchSession });

// A tab locks as soon as another signs its user out, before the next person can see the screen.
const otherTabs = new BroadcastChannel(signInChannel);
otherTabs.onmessage = () => void queryClient.invalidateQueries({ queryKey: sessionKey });

export function useSession(): Query<Session> {
  return useQuery({ ...sessionQuery, refetchOnMount: false });
}

/** The signed-in user, on any screen behind the guard. */
export function useUser(): User {
  const user = use(UserContext);
  if (!user) throw new Error('useUser needs a Guard above it');
  return user;
}

export function useCan(): (ability: Ability) => boolean {
  const { abilities } = useUser();
  return (ability) => abilities.includes(ability);
}

/** Continues the session after the page's own user has signed in again. */
export function resumeSession(user: User): void {
  setPageOwner(user.id);
  queryClient.setQueryData(sessionKey, { user });
  otherTabs.postMessage(null);
}

/** Starts a user's session, and forgets what the previous user loaded or searched for. */
export function beginSession(user: User): void {
  forgetAddresses();
  queryClient.removeQueries();
  resumeSession(user);
}

/** Reloads the app as whoever is signed in now, which empties this page's memory. */
export function leavePage(): void {
  otherTabs.postMessage(null);
  location.replace('/');
}

/** Signs out by opening the sign-in page, unless the browser's sign-in has become someone else's. */
export async function signOut(): Promise<void> {
  const session = await queryClient.fetchQuery(sessionQuery).catch(() => undefined);
  if (session?.interruption !== 'signed_in_as_other') location.assign(accountPaths.login);
}

export async function signOutAnyone(): Promise<null> {
  setPageOwner(null);
  const { user } = await send(accountCalls.getSession, {});
  if (user) await send(accountCalls.signOut, {});
  setPageOwner(null);
  queryClient.removeQueries();
  otherTabs.postMessage(null);
  return null;
}
