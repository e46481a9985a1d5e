import type { RouteObject } from 'react-router';
import { SignInAgain } from './features/accounts/sign-in-again.tsx';
import { screens } from './screens.ts';
import { ErrorOrReloadPage, ForbiddenPage, InvalidUrlPage, RouteErrorPage } from './ui/shell/error-pages.tsx';
import { GoHome, Guard } from './ui/shell/guard.tsx';
import { shellPaths } from './ui/shell/paths.ts';
import type { Screen } from './ui/shell/screen.ts';
import { Shell } from './ui/shell/shell.tsx';

function guarded({ path, access, page }: Screen): RouteObject {
  return { element: <Guard access={access} />, children: [{ path, lazy: { Component: page } }] };
}

const routesInShell: RouteObject[] = [
  ...screens.map(guarded),
  {
    element: <Guard access="session.use" />,
    children: [{ path: '/', Component: GoHome }],
  },
  {
    path: shellPaths.about,
    lazy: { Component: async () => (await import('./ui/shell/about-page.tsx')).AboutPage },
  },
  { path: shellPaths.error, Component: ErrorOrReloadPage },
  { path: shellPaths.forbidden, Component: ForbiddenPage },
  { path: '*', Component: InvalidUrlPage },
];

/** The route of every page but sign-in and password reset, which load without this file and its menus. */
export const shellRoute: RouteObject = {
  element: (
    <SignInAgain>
      <Shell screens={screens} />
    </SignInAgain>
  ),
  // The inner error boundary keeps the top bar when a page fails.
  children: [{ ErrorBoundary: RouteErrorPage, children: routesInShell }],
};
