import type { ReactNode } from 'react';
import { Navigate, Outlet, useLocation } from 'react-router';
import type { Ability } from '../../../domain/access/abilities.ts';
import { accountPaths } from '../../features/accounts/paths.ts';
import { UserContext, useSession, useUser } from '../api/session.ts';
import { Loaded } from '../loaded.tsx';
import { homeOf, shellPaths } from './paths.ts';

/** Checks the kind of screen. Whose data it may show is for the server to say, and `Loaded` acts on that. */
export function Guard({ access }: { access: Ability }): ReactNode {
  const { pathname, search } = useLocation();
  const query = pathname === '/' ? '' : `?${new URLSearchParams({ redirect: pathname + search })}`;

  return (
    <Loaded query={useSession()}>
      {({ user }) => {
        if (!user) return <Navigate to={accountPaths.login + query} replace />;
        // The key makes it act again, should another address of this route come before it has left.
        if (!user.abilities.includes(access))
          return <Navigate key={pathname} to={shellPaths.forbidden} replace />;
        return (
          <UserContext value={user}>
            {/* One record's form or rows must not carry over to the next. */}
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
