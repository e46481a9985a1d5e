import { useParams, useSearchParams } from 'react-router';

/** A parameter that the screen's path is known to have. */
export function usePathParam(name: string): string {
  const value = useParams()[name];
  if (value === undefined) throw new Error(`This route has no :${name}`);
  return value;
}

/** A filter, tab or page kept in the address. Blank when absent. Changing it goes back to page 1. */
export function useAddressValue(name: string): [string, (value: string) => void] {
  const [search, setSearch] = useSearchParams();

  function set(value: string): void {
    // The browser's address is current, where `search` lags until the last change has been drawn.
    const changed = new URLSearchParams(location.search);
    changed.delete('page');
    if (value === '') changed.delete(name);
    else changed.set(name, value);
    setSearch(changed, { preventScrollReset: true });
  }

  return [search.get(name) ?? '', set];
}
