import type { ReactNode } from 'react';
import { Loading } from '../../ui/page.tsx';
import { Redirect } from '../../visit/navigation.ts';
import { useSession } from '../../visit/session.ts';
import { useVisit } from '../../visit/visit.ts';
import { Detour } from '../trouble/detour.tsx';

/** Shows the environment check only to someone who has consented, and only if the test has the check. */
export function CheckGate({ children }: { children: ReactNode }): ReactNode {
  const { to } = useVisit();
  const { data: session, failure } = useSession();

  if (failure) return <Detour failure={failure} />;
  if (!session) return <Loading />;
  if (!session.profile) return <Redirect to={to.profile} />;
  return session.checksEnvironment ? children : <Redirect to={to.menu} />;
}
