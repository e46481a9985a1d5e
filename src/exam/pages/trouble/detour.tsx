import type { ReactNode } from 'react';
import { type Failure, needsSignIn } from '../../api/failure.ts';
import { Redirect, useLocation } from '../../visit/navigation.ts';
import type { Arrival } from '../../visit/use-arrival.ts';
import { useVisit } from '../../visit/visit.ts';
import { InvalidUrlPage } from './invalid-url-page.tsx';
import { PeriodPage } from './period-page.tsx';

/** Handles a failure that stops a page: redirects to where the person can act on it, or explains it in place. */
export function Detour({ failure }: { failure: Failure }): ReactNode {
  const { to } = useVisit();
  const { pathname, search } = useLocation();
  const arrival: Arrival = { failure, from: pathname + search };

  if (needsSignIn(failure)) return <Redirect to={to.signIn} state={arrival} />;
  switch (failure.code) {
    case 'consent_required':
      return <Redirect to={to.profile} />;
    case 'part_not_started':
    case 'part_not_finished':
    case 'part_finished':
    case 'part_timed_out':
    case 'sitting_replaced':
      return <Redirect to={to.menu} state={arrival} />;
    case 'test_not_open':
      return <PeriodPage state="notOpen" period={failure} offersMenu />;
    case 'test_closed':
      return <PeriodPage state="closed" period={failure} offersMenu />;
    case 'unknown_test':
    case 'not_found':
      return <InvalidUrlPage />;
    default:
      return <Redirect to={to.error} state={arrival} />;
  }
}
