import { useEffect, useState } from 'react';
import { type Failure, failureOf } from '../api/failure.ts';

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
