import { useEffect, useState } from 'react';
import { type Failure, failureOf, isTemporary } from '../api/failure.ts';

export interface Loaded<Data> {
  data?: Data;
  failure?: Failure;
}

/** Runs `load` whenever the function changes, so memoise it. The result is empty while it runs. */
export function useLoad<Data>(load: () => Promise<Data>): Loaded<Data> {
  const [settled, setSettled] = useState<Loaded<Data> & { load: typeof load }>();

  useEffect(() => {
    let isCurrent = true;
    load().then(
      (data) => isCurrent && setSettled({ load, data }),
      (error: unknown) => isCurrent && setSettled({ load, failure: failureOf(error) }),
    );
    return () => {
      isCurrent = false;
    };
  }, [load]);

  return settled?.load === load ? settled : {};
}

/** Calls `listener` when the tab becomes visible or the network returns. Returns a function that stops listening. */
export function onVisibleOrOnline(listener: () => void): () => void {
  const listening = new AbortController();
  const notify = (): void => {
    if (!document.hidden) listener();
  };
  document.addEventListener('visibilitychange', notify, { signal: listening.signal });
  window.addEventListener('online', notify, { signal: listening.signal });
  return () => listening.abort();
}

/**
 * Like `useLoad`, but loads again when the tab or the network returns, and after the delay that
 * `staleAfterMs` gives, if any. A temporary failure keeps the last data. Memoise both functions.
 */
export function useAutoRefresh<Data>(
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
    const stopListening = onVisibleOrOnline(refresh);
    return () => {
      latestRun++;
      clearTimeout(timer);
      stopListening();
    };
  }, [load, staleAfterMs]);

  return loaded?.load === load ? loaded : {};
}
