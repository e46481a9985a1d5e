import { newPage, ownerParam } from '../../../contract/call.ts';

// The page's owner is the account that this tab was opened for. Each call names the owner, and the server refuses the
// call if the cookie, which all tabs share, belongs to someone else.

const storageKey = 'mochiaji.owner';

/** Keeps the owner over a reload or the back button. Opening an address afresh starts without one. */
function restoreOwner(): string | null {
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  try {
    if (navigation?.type === 'navigate') sessionStorage.removeItem(storageKey);
    return sessionStorage.getItem(storageKey);
  } catch {
    return null;
  }
}

let owner = restoreOwner();

export function pageOwner(): string {
  return owner ?? newPage;
}

/** Sets the page's owner. After null, the owner is whoever the next reply says is signed in. */
export function setPageOwner(next: string | null): void {
  owner = next;
  try {
    if (next) sessionStorage.setItem(storageKey, next);
    else sessionStorage.removeItem(storageKey);
  } catch {
    // Where storage is blocked, the owner lasts as long as the page.
  }
}

/** Names the page's owner in an API address, because a link or a picture cannot send the header. */
export function withOwner(address: string): string {
  const url = new URL(address, location.origin);
  url.searchParams.set(ownerParam, pageOwner());
  return url.pathname + url.search;
}
