import { useEffect } from 'react';
import { useLocation } from 'react-router';

/** The query string that each path was last left with, in order of the latest visit. */
const searches = new Map<string, string>();

export function useRememberedAddress(): void {
  const { pathname, search } = useLocation();
  useEffect(() => {
    searches.delete(pathname);
    searches.set(pathname, search);
  }, [pathname, search]);
}

/** A list's address with the filters, order and page that the user left it with. */
export function lastAddressOf(path: string): string {
  return path + (searches.get(path) ?? '');
}

/** Where a form that several lists lead to returns: the list that was visited last, as it was left. */
export function returnAddress(usual: string, ...others: string[]): string {
  const latestFirst = [...searches.keys()].reverse();
  return lastAddressOf(latestFirst.find((path) => path === usual || others.includes(path)) ?? usual);
}

export function forgetAddresses(): void {
  searches.clear();
}
