import {
  type UseMutationResult,
  type UseQueryOptions,
  type UseQueryResult,
  useMutation,
  useQuery,
} from '@tanstack/react-query';
import { useState } from 'react';
import type { Call, Reply, Request } from '../../../contract/call.ts';
import { keyOf } from './query-client.ts';
import { type CallError, send } from './send.ts';
import { changeSender } from './send-change.ts';

export type Query<Data> = UseQueryResult<Data, CallError>;
export type CallOptions<C extends Call> = Omit<UseQueryOptions<Reply<C>, CallError>, 'queryKey' | 'queryFn'>;

/** Reads data with any call of the contract. */
export function useCall<C extends Call>(
  call: C,
  request: Request<C>,
  options: CallOptions<C> = {},
): Query<Reply<C>> {
  return useQuery({
    queryKey: keyOf(call, request),
    queryFn: () => send(call, request),
    // An audited call is not repeated on switching windows, which would fill the audit log.
    refetchOnWindowFocus: call.audit === null,
    ...options,
  });
}

/** Makes a change with any call of the contract. Repeated presses act once, and a success refreshes every query. */
export function useAction<C extends Call>(call: C): UseMutationResult<Reply<C>, CallError, Request<C>> {
  const [sendChange] = useState(changeSender);
  return useMutation({ mutationFn: (request) => sendChange(call, request) });
}

/** Reads a record once for each visit to its form. It is never refetched, so its version stays the one being edited. */
export function useRecord<C extends Call>(call: C, request: Request<C>): Query<Reply<C>> {
  return useQuery({
    // A key of its own keeps the form from opening with what an earlier page read.
    queryKey: [...keyOf(call, request), 'record'],
    queryFn: () => send(call, request),
    staleTime: 'static',
    gcTime: 0,
  });
}
