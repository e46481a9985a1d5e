import type { ReactNode } from 'react';
import { Navigate, Outlet, useLocation } from 'react-router';
import type { Ability } from '../../../domain/access/abilities.ts';
import { accountPaths } from '../../features/accounts/paths.ts';
import { UserContext, useSession, useUser } from '../api/session.ts';
import { Loaded } from '../loaded.tsx';
import { homeOf, shellPaths } from './paths.ts';

/** Admits users who have the screen's ability. The server decides whose data they see: see `Loaded`. */
export function Guard({ access }: { access: Ability }): ReactNode {
  const { pathname, search } = useLocation();
  const query = pathname === '/' ? '' : `?${new URLSearchParams({ redirect: pathname + search })}`;

  return (
    <Loaded query={useSession()}>
      {({ user }) => {
        if (!user) return <Navigate to={accountPaths.login + query} replace />;
        // The key makes the redirect run again if a second forbidden address comes before the first has been left.
        if (!user.abilities.includes(access))
          return <Navigate key={pathname} to={shellPaths.forbidden} replace />;
        return (
          <UserContext value={user}>
            {/* The key keeps one record's form or rows from carrying over to the next. */}
            <Outlet key={pathname} />
          </UserContext>
        );
      }}
    </Loaded>
  );
}

export function GoHome(): ReactNode {
  return <Navigate to={homeOf(useUser())} replace />;
}
