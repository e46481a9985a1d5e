import type { Failure } from '../api/failure.ts';
import { useLocation } from './navigation.ts';

/** Why the person was redirected to this page, and from where. It is stored as the history entry's state. */
export interface Arrival {
  failure: Failure;
  from: string;
}

export function useArrival(): Arrival | null {
  return useLocation().state as Arrival | null;
}
