import { useEffect, useSyncExternalStore } from 'react';

// Routing uses the History API directly, because a router library would cost a tenth of the first page's budget.

interface Place {
  pathname: string;
  search: string;
  hash: string;
  state: unknown;
}

function readPlace(): Place {
  const { pathname, search, hash } = location;
  return { pathname, search, hash, state: history.state };
}

let place = readPlace();
const listeners = new Set<() => void>();

function moved(): void {
  place = readPlace();
  for (const listener of listeners) listener();
}

window.addEventListener('popstate', moved);

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useLocation(): Place {
  return useSyncExternalStore(subscribe, () => place);
}

export function useQueryParam(name: string): string | null {
  return new URLSearchParams(useLocation().search).get(name);
}

export function navigate(to: string, { replace = false, state = null as unknown } = {}): void {
  history[replace ? 'replaceState' : 'pushState'](state, '', to);
  moved();
}

/** Redirects by replacing the current history entry, so that Back does not land on the redirect again. */
export function Redirect({ to, state }: { to: string; state?: unknown }): null {
  useEffect(() => navigate(to, { replace: true, state }), [to, state]);
  return null;
}
