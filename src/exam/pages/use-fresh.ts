import { useEffect, useState } from 'react';
import { failureOf, isTemporary } from '../api/failure.ts';
import type { Loaded } from '../visit/use-load.ts';

/** Calls back when the person returns to the tab, or the network to the device. Gives the way to stop. */
export function onReturn(listener: () => void): () => void {
  const listening = new AbortController();
  const notify = (): void => {
    if (!document.hidden) listener();
  };
  document.addEventListener('visibilitychange', notify, { signal: listening.signal });
  window.addEventListener('online', notify, { signal: listening.signal });
  return () => listening.abort();
}

/**
 * Loads what goes out of date while a page is left open. It loads again on each return, and after the delay
 * that `staleAfterMs` gives, if any. While the network is away, the last data stays. Memoise both functions.
 */
export function useFresh<Data>(
  load: () => Promise<Data>,
  staleAfterMs: (data: Data) => number | null,
): Loaded<Data> {
  const [loaded, setLoaded] = useState<Loaded<Data> & { load: typeof load }>();

  useEffect(() => {
    let data: Data | undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let latestRun = 0;

    async function refresh(): Promise<void> {
      clearTimeout(timer);
      const run = ++latestRun;
      const result: Loaded<Data> = await load().then(
        (fresh) => ({ data: fresh }),
        (error: unknown) => ({ failure: failureOf(error) }),
      );
      if (run !== latestRun) return;

      const keepsLast = data !== undefined && result.failure && isTemporary(result.failure);
      if (!keepsLast) setLoaded({ load, ...result });
      data = result.data ?? data;
      const delayMs = data === undefined ? null : staleAfterMs(data);
      if (delayMs !== null) timer = setTimeout(() => document.hidden || refresh(), delayMs);
    }

    void refresh();
    const stopListening = onReturn(refresh);
    return () => {
      latestRun++;
      clearTimeout(timer);
      stopListening();
    };
  }, [load, staleAfterMs]);

  return loaded?.load === load ? loaded : {};
}
