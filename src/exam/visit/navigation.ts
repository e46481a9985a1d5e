import { useEffect, useSyncExternalStore } from 'react';
import type { Failure } from '../api/failure.ts';

// Routing uses the History API directly, because a router library would cost a tenth of the first page's budget.

interface PageLocation {
  pathname: string;
  search: string;
  hash: string;
  state: unknown;
}

function readLocation(): PageLocation {
  const { pathname, search, hash } = location;
  return { pathname, search, hash, state: history.state };
}

let current = readLocation();
const listeners = new Set<() => void>();

function handleNavigation(): void {
  current = readLocation();
  for (const listener of listeners) listener();
}

window.addEventListener('popstate', handleNavigation);

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useLocation(): PageLocation {
  return useSyncExternalStore(subscribe, () => current);
}

export function useQueryParam(name: string): string | null {
  return new URLSearchParams(useLocation().search).get(name);
}

export function navigate(to: string, { replace = false, state = null as unknown } = {}): void {
  history[replace ? 'replaceState' : 'pushState'](state, '', to);
  handleNavigation();
}

/** Redirects by replacing the current history entry, so that Back does not land on the redirect again. */
export function Redirect({ to, state }: { to: string; state?: unknown }): null {
  useEffect(() => navigate(to, { replace: true, state }), [to, state]);
  return null;
}

/** Why the person was redirected to this page, and from where. It is stored as the history entry's state. */
export interface RedirectReason {
  failure: Failure;
  from: string;
}

export function useRedirectReason(): RedirectReason | null {
  return useLocation().state as RedirectReason | null;
}
