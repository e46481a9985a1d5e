import { newPage, ownerParam } from '../../../contract/call.ts';

// Whose page this is. Each call names them, and the server refuses if the cookie, which all tabs share, has
// become someone else's.

const storageKey = 'mochiaji.owner';

/** A reload or the back button shows the same person's page again. Opening an address makes a new one. */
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

/** With null, the page becomes that of whoever the next reply says is signed in. */
export function setPageOwner(next: string | null): void {
  owner = next;
  try {
    if (next) sessionStorage.setItem(storageKey, next);
    else sessionStorage.removeItem(storageKey);
  } catch {
    // Where storage is blocked, the owner lasts as long as the page.
  }
}

/** For a link or a picture from the API, which can send no header. */
export function withOwner(address: string): string {
  const url = new URL(address, location.origin);
  url.searchParams.set(ownerParam, pageOwner());
  return url.pathname + url.search;
}
