import { type NavigateOptions, useParams, useSearchParams } from 'react-router';

/** Reads a parameter that the screen's path is known to have. */
export function usePathParam(name: string): string {
  const value = useParams()[name];
  if (value === undefined) throw new Error(`This route has no :${name}`);
  return value;
}

type AddressChange = (values: Record<string, string | null>, options?: NavigateOptions) => void;

/** Changes some values of the query string, and goes back to page 1. Null removes a value. */
export function useAddressChange(): AddressChange {
  const [, setSearch] = useSearchParams();

  return (values, options) => {
    // Reads `location`, because the router's copy lags until the previous change has been rendered.
    const changed = new URLSearchParams(location.search);
    changed.delete('page');
    for (const [name, value] of Object.entries(values)) {
      if (value === null) changed.delete(name);
      else changed.set(name, value);
    }
    setSearch(changed, { preventScrollReset: true, ...options });
  };
}

/** Keeps a filter, tab or page in the query string. An absent value is blank. A change goes back to page 1. */
export function useAddressValue(name: string): [string, (value: string) => void] {
  const [search] = useSearchParams();
  const change = useAddressChange();
  return [search.get(name) ?? '', (value) => change({ [name]: value === '' ? null : value })];
}
