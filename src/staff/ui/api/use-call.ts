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

/** Reads through any call of the contract. */
export function useCall<C extends Call>(
  call: C,
  request: Request<C>,
  options: CallOptions<C> = {},
): Query<Reply<C>> {
  return useQuery({
    queryKey: keyOf(call, request),
    queryFn: () => send(call, request),
    // Switching windows should not fill the audit log.
    refetchOnWindowFocus: call.audit === null,
    ...options,
  });
}

/** Changes something through any call of the contract, once however often it is pressed. Success refreshes every query. */
export function useAction<C extends Call>(call: C): UseMutationResult<Reply<C>, CallError, Request<C>> {
  const [sendChange] = useState(changeSender);
  return useMutation({ mutationFn: (request) => sendChange(call, request) });
}

/** Reads a record for a form: afresh on each visit, and never again, so its version is the one being edited. */
export function useRecord<C extends Call>(call: C, request: Request<C>): Query<Reply<C>> {
  return useCall(call, request, { staleTime: 'static', gcTime: 0 });
}
