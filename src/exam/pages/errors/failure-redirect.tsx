import type { ReactNode } from 'react';
import { type Failure, needsSignIn } from '../../api/failure.ts';
import type { RedirectReason } from '../../visit/navigation.ts';
import { Redirect, useLocation } from '../../visit/navigation.ts';
import { useVisit } from '../../visit/visit.ts';
import { InvalidUrlPage, PeriodPage } from './unavailable-pages.tsx';

/** Handles a failure that stops a page: redirects to where the person can act on it, or explains it in place. */
export function FailureRedirect({ failure }: { failure: Failure }): ReactNode {
  const { to } = useVisit();
  const { pathname, search } = useLocation();
  const reason: RedirectReason = { failure, from: pathname + search };

  if (needsSignIn(failure)) return <Redirect to={to.signIn} state={reason} />;
  switch (failure.code) {
    case 'consent_required':
      return <Redirect to={to.profile} />;
    case 'part_not_started':
    case 'part_not_finished':
    case 'part_finished':
    case 'part_timed_out':
    case 'sitting_replaced':
      return <Redirect to={to.menu} state={reason} />;
    case 'test_not_open':
      return <PeriodPage state="notOpen" period={failure} offersMenu />;
    case 'test_closed':
      return <PeriodPage state="closed" period={failure} offersMenu />;
    case 'unknown_test':
    case 'not_found':
      return <InvalidUrlPage />;
    default:
      return <Redirect to={to.error} state={reason} />;
  }
}
