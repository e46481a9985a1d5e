import { useQuery } from '@tanstack/react-query';
import { useRef, useState } from 'react';
import type { Call, Reply, Request } from '../../../contract/call.ts';
import { keyOf } from './query-client.ts';
import { type CallError, send } from './send.ts';
import { type Query, useAction } from './use-call.ts';

// A table may pool several tests, while most calls are about one. These hooks make one call for each test.

/** The chosen people of one test. Without ids, all of its people are meant. */
export interface TestPeople {
  testId: string;
  examineeIds?: string[];
}

/** Reads several records, once for each time that the caller is shown. It fails if any of them does. */
export function useRecords<C extends Call>(call: C, requests: Request<C>[]): Query<Reply<C>[]> {
  return useQuery({
    queryKey: keyOf(call, requests),
    queryFn: () => Promise.all(requests.map((request) => send(call, request))),
    staleTime: 'static',
    gcTime: 0,
  });
}

export type Outcome<C extends Call> =
  { reply: Reply<C>; error?: never } | { reply?: never; error: CallError };

export interface Actions<C extends Call> {
  /** Makes the changes in turn, and goes on past a refusal. A second run repeats only those that did not succeed. */
  run: (requests: Request<C>[]) => Promise<Outcome<C>[]>;
  /** The last run's outcomes, in the order of its requests. */
  outcomes: Outcome<C>[];
  isPending: boolean;
}

export function useActions<C extends Call>(call: C): Actions<C> {
  const action = useAction(call);
  const [outcomes, setOutcomes] = useState<Outcome<C>[]>([]);
  const [isPending, setPending] = useState(false);
  const running = useRef<Promise<Outcome<C>[]>>(undefined);

  async function runInTurn(requests: Request<C>[]): Promise<Outcome<C>[]> {
    setPending(true);
    const next: Outcome<C>[] = [];
    for (const [index, request] of requests.entries()) {
      const earlier = outcomes[index];
      try {
        next.push(earlier && !earlier.error ? earlier : { reply: await action.mutateAsync(request) });
      } catch (error) {
        next.push({ error: error as CallError });
      }
    }
    setOutcomes(next);
    setPending(false);
    running.current = undefined;
    return next;
  }

  function run(requests: Request<C>[]): Promise<Outcome<C>[]> {
    running.current ??= runInTurn(requests);
    return running.current;
  }

  return { run, outcomes, isPending };
}
