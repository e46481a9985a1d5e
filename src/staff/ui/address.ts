import { useParams, useSearchParams } from 'react-router';

/** Reads a parameter that the screen's path is known to have. */
export function usePathParam(name: string): string {
  const value = useParams()[name];
  if (value === undefined) throw new Error(`This route has no :${name}`);
  return value;
}

/** Keeps a filter, tab or page in the query string. An absent value is blank. A change goes back to page 1. */
export function useAddressValue(name: string): [string, (value: string) => void] {
  const [search, setSearch] = useSearchParams();

  function set(value: string): void {
    // Reads `location`, because `search` lags until the previous change has been rendered.
    const changed = new URLSearchParams(location.search);
    changed.delete('page');
    if (value === '') changed.delete(name);
    else changed.set(name, value);
    setSearch(changed, { preventScrollReset: true });
  }

  return [search.get(name) ?? '', set];
}
