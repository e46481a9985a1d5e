import { useRef, useState } from 'react';
import { type Failure, failureOf } from '../api/failure.ts';

interface Action {
  /** Runs `work` unless an earlier run is still going, so that a double tap sends one request. */
  run(work: () => Promise<void>): Promise<void>;
  busy: boolean;
  failure: Failure | null;
}

export function useAction(): Action {
  const running = useRef(false);
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<Failure | null>(null);

  async function run(work: () => Promise<void>): Promise<void> {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    setFailure(null);
    try {
      await work();
    } catch (error) {
      setFailure(failureOf(error));
    }
    running.current = false;
    setBusy(false);
  }

  return { run, busy, failure };
}
